import { type Block, displayAt } from '../block';
import type { BlockKind } from '../document';
import { afterMarker, blockOf, findLine, headingOf, isBlank, type Line, linesOf } from '../lines';
import { endsSentence, isDisplay } from './layout';
import { maskRestructuredText as mask } from './restructured-text-inline';

const BULLET = /^(?:[-*+•]|\(?(?:\d{1,3}|[a-z#])[.)])(?:\s+|$)/;
const FIELD = /^:[^:`\s][^:`]{0,60}:(?:\s|$)/;
const TABLE_RULE = /^(?:\+[-=][-=+]*\+|=+ [= ]+)$/;
const DIRECTIVE = /^\.\.\s+([\w:-]{1,40}?) ?::(?:\s+|$)/;

/** Directives whose text may begin on their first line. */
const ADMONITION = /^(?:note|warning|important|tip|hint|caution|attention|danger|error|seealso)$/;
/** Directives without prose. Any other has a title or a signature on its first line, and prose below. */
const OPAQUE =
  /code|literal|table|^(?:math|image|figure|toctree|contents|index|raw|include|meta|highlight|productionlist|graphviz|digraph|mermaid|uml|plot|ipython|autosummary|doctest|test\w+|\w+diag|replace|role)$/;

export function readRestructuredText(text: string): Block[] {
  const lines = linesOf(text);
  const blocks: Block[] = [];
  const adornments: string[] = [];
  /** The items and directives that are open, each with the column of its marker. */
  const containers: { kind: BlockKind; indent: number }[] = [];

  const endOfIndented = (at: number, indent: number): number =>
    findLine(lines, at + 1, (line) => !isBlank(line) && line.indent <= indent);

  const readHeading = (at: number): number | undefined => {
    const hasOverline = isAdornment(lines[at]);
    const [title, underline] = lines.slice(hasOverline ? at + 1 : at, at + 3);
    if (!underline || isBlank(title) || !isAdornment(underline) || underline.indent > 0) return undefined;
    if (underline.text.length < Math.min(4, title.text.length)) return undefined;
    const style = underline.text[0].repeat(hasOverline ? 2 : 1);
    if (!adornments.includes(style)) adornments.push(style);
    blocks.push(headingOf(Math.min(adornments.indexOf(style) + 1, 12), [title], mask));
    return at + (hasOverline ? 3 : 2);
  };

  const readExplicitMarkup = (at: number): number => {
    const line = lines[at];
    const [marker = '', name = ''] = DIRECTIVE.exec(line.text) ?? [];
    if (ADMONITION.test(name)) {
      containers.push({ kind: 'note', indent: line.indent });
      return line.text === marker ? at + 1 : readParagraph(at, afterMarker(line, marker), line.indent);
    }
    if (name && !OPAQUE.test(name)) {
      containers.push({
        kind: /admonition|deprecated|version/.test(name) ? 'note' : 'paragraph',
        indent: line.indent,
      });
      return name.startsWith('version') || name === 'deprecated' ? at + 1 : findLine(lines, at, isBlank);
    }
    if (name) blocks.push(displayAt(line.start));
    return endOfIndented(at, line.indent);
  };

  /** `markerIndent` is the column of the bullet or directive that stands before `first`. */
  const readParagraph = (at: number, first: Line, markerIndent?: number): number => {
    const endsIt = (line: Line): boolean => {
      if (isBlank(line) || line.text.startsWith('.. ')) return true;
      if (BULLET.test(line.text)) return line.indent !== first.indent || endsSentence(first.text);
      return markerIndent === undefined && line.indent < first.indent;
    };
    const end = findLine(lines, at + 1, endsIt);
    const isTerm =
      markerIndent === undefined && at > 0 && end > at + 1 && lines[at + 1].indent > first.indent;
    if (isTerm && first.text.length < 60 && !first.text.endsWith('::')) {
      containers.push({ kind: 'item', indent: first.indent });
      return at + 1;
    }
    const own = [first, ...lines.slice(at + 1, end)];
    const kind = containers.at(-1)?.kind ?? (first.indent > 0 ? 'quote' : 'paragraph');
    const block = blockOf(kind, own, mask);
    const isUnmarkedCode = first.indent > 0 && kind !== 'item' && isDisplay(block.masked);
    blocks.push(isUnmarkedCode ? displayAt(first.start) : block);
    const last = own[own.length - 1];
    if (!last.text.endsWith('::')) return end;
    blocks.push(displayAt(last.start + last.text.length));
    return endOfIndented(end - 1, Math.min(first.indent, last.indent));
  };

  const readBlock = (at: number): number => {
    const line = lines[at];
    while ((containers.at(-1)?.indent ?? -1) >= line.indent) containers.pop();
    const afterHeading = readHeading(at);
    if (afterHeading !== undefined) return afterHeading;
    if (/^(?:\.\.|__)(?:\s|$)/.test(line.text)) return readExplicitMarkup(at);
    if (FIELD.test(line.text)) {
      const end = endOfIndented(at, line.indent);
      blocks.push(blockOf('fields', lines.slice(at, end)));
      return end;
    }
    if (TABLE_RULE.test(line.text) || /^(?:>>>|\|)(?: |$)/.test(line.text)) {
      blocks.push(displayAt(line.start));
      return findLine(lines, at, isBlank);
    }
    const bullet = BULLET.exec(line.text)?.[0];
    if (!bullet) return readParagraph(at, line);
    containers.push({ kind: 'item', indent: line.indent });
    const content = afterMarker(line, bullet);
    if (content.text.startsWith('.. ')) return endOfIndented(at, content.indent);
    return /^`[^`]+`__?$/.test(content.text) ? at + 1 : readParagraph(at, content, line.indent);
  };

  for (let at = 0; at < lines.length;) at = isBlank(lines[at]) ? at + 1 : readBlock(at);
  return blocks;
}

function isAdornment({ text }: Line): boolean {
  return (
    /^[!-/:-@[-`{-~]{2}/.test(text) && text !== '::' && text !== '..' && text === text[0].repeat(text.length)
  );
}
