import type { SyntaxNodeRef } from '@lezer/common';
import { parser, Table } from '@lezer/markdown';
import { type Block, displayAt, MINOR_LEVEL } from '../block';
import type { BlockKind } from '../document';
import { blank } from '../mask';
import { readHtml } from './html';
import { frontMatterOf, toCommonMark } from './markdown-extensions';
import { LINK, maskMarkdown } from './markdown-inline';

const INLINE_PARSERS = [
  'Escape',
  'Entity',
  'InlineCode',
  'HTMLTag',
  'Emphasis',
  'HardBreak',
  'Link',
  'Image',
  'LinkEnd',
];
// The parser of link definitions reads a paragraph again for each line, as long as its first bracket is open.
const blockParser = parser.configure([Table, { remove: [...INLINE_PARSERS, 'LinkReference'] }]);

const CONTAINERS: Readonly<Record<string, BlockKind>> = { Blockquote: 'quote', ListItem: 'item' };
const LINKS = new RegExp(LINK, 'gu');
const BOLD_LINE = /^(?:\*\*[^*\n]{1,60}(?<![.!?])\*\*|__[^_\n]{1,60}(?<![.!?])__):? *$/;
const CALLOUT = /^(?:\[![A-Za-z]+\]|\W{0,4}(?:note|warning|tip|important|caution)(?:\*\*|:))/i;
/** Footnotes, reference entries, and tables that lack their rule. */
const NOT_PROSE = /^\s*(?:\[[^\]\n]{1,99}\]:|\|.*\|)/;
const LINK_DEFINITION = /^ {0,20}\[[^\]\n]{1,300}\]:\s{0,20}\S+(?:\s{1,20}["'(].*["')])? *$/gm;
const TABLE_ROW = /^ {0,9}\|.*\| *$/gm;
/** Code and tables this close to the top may be the document's header. */
const HEADER_BLOCKS = 3;

/** Markdown with GitHub's extensions, MDX, Quarto and the tags of common site generators. */
export function readMarkdown(source: string): Block[] {
  const frontMatter = frontMatterOf(source);
  const text = blank(frontMatter) + toCommonMark(source.slice(frontMatter.length));
  const blocks: Block[] = frontMatter ? [{ kind: 'fields', start: 0, masked: frontMatter }] : [];
  const containers: BlockKind[] = [];

  const enter = ({ name, from, to }: SyntaxNodeRef): boolean => {
    if (name in CONTAINERS) containers.push(CONTAINERS[name]);
    else if (name === 'Paragraph') {
      const content = text
        .slice(from, to)
        .replace(/^[ \t]*>[ \t>]*/gm, blank)
        .replace(LINK_DEFINITION, blank);
      if (content.trim() === '') return false;
      if (containers.at(-1) === 'quote' && CALLOUT.test(content)) containers[containers.length - 1] = 'note';
      blocks.push(paragraphOf(content, from, containers.at(-1) ?? 'paragraph'));
    } else if (name.includes('Heading')) {
      blocks.push(headingOf(text.slice(from, to), from, name));
    } else if (name === 'HTMLBlock') {
      for (const block of readHtml(text.slice(from, to).replace(/^[ \t]*>/gm, blank), maskMarkdown)) {
        blocks.push({ ...block, start: from + block.start });
      }
    } else if (name === 'FencedCode' || name === 'CodeBlock' || name === 'Table') {
      const content = text.slice(from, to);
      const isHeader = blocks.length < HEADER_BLOCKS && /^[\s|*]{0,20}authors?\b/im.test(content);
      blocks.push(isHeader ? { kind: 'fields', start: from, masked: content } : displayAt(from));
    }
    return name in CONTAINERS || name === 'Document' || name.endsWith('List');
  };
  const leave = ({ name }: SyntaxNodeRef): void => {
    if (name in CONTAINERS) containers.pop();
  };
  blockParser.parse(text).iterate({ enter, leave });
  return blocks;
}

function headingOf(content: string, start: number, nodeName: string): Block {
  const marks = nodeName.startsWith('ATX') ? /^#+| #+ *$/g : /\n.*$/g;
  return {
    kind: 'heading',
    start,
    masked: maskMarkdown(content.replace(marks, blank)),
    level: Number(nodeName.at(-1)),
  };
}

function paragraphOf(content: string, start: number, kind: BlockKind): Block {
  if (NOT_PROSE.test(content) || isOnlyLinks(content)) return displayAt(start);
  const masked = maskMarkdown(
    content.replace(/^\[[ xX]\] |^#{1,6}(?=[A-Z])|^: /, blank).replace(TABLE_ROW, blank),
  );
  if (kind === 'paragraph' && BOLD_LINE.test(content))
    return { kind: 'heading', start, masked, level: MINOR_LEVEL };
  return { kind, start, masked };
}

/** An entry of a table of contents, a row of badges or a navigation bar. */
function isOnlyLinks(content: string): boolean {
  if (!/^[^\p{L}]{0,20}?\[/u.test(content)) return false;
  return !/\p{L}/u.test(maskMarkdown(content.replace(LINKS, blank)).replace(/https?:\S+/g, ''));
}
