import { type Block, displayAt, MINOR_LEVEL, sectionEndAt } from '../block';
import type { BlockKind } from '../document';
import { code, drop, maskerOf, replace, unwrap } from '../inline';
import { afterMarker, blockOf, findLine, headingOf, isBlank, type Line, linesOf } from '../lines';
import { blank } from '../mask';
import { BACKTICKS, emphasis, ENTITY, URLS } from './common-inline';
import { endsSentence } from './layout';
import { frontMatterOf } from './markdown-extensions';

const LINK = String.raw`(?:link:|xref:|mailto:|https?:\/\/|\{[\w-]{1,40}\})[^\s\[\]]{0,500}`;

const mask = maskerOf([
  code(/`\+([^`]{1,1000})\+`/),
  unwrap(/(?<=")`([^`]{1,500})`(?=")/),
  ...BACKTICKS,
  drop(/(?:footnote|image|icon|anchor|indexterm):[^\s[\]]{0,300}\[(?:[^[\]]|\[[^[\]]{0,300}\]){0,1000}\]/),
  unwrap(new RegExp(String.raw`${LINK}\[([^\[\]]{1,500}?)(?:\^|, ?\w+=[^\[\]]{0,99})?\]`)),
  code(/(?:link|xref|mailto|man|menu):([^\s[\]]{1,500})\[[^[\]]{0,99}\]/),
  code(/(?:kbd|btn|stem|latexmath|asciimath|pass):[a-z,]{0,9}\[([^[\]]{1,500})\]/),
  unwrap(/(https?:\/\/[^\s[\]]{1,500})\[\]/),
  unwrap(/<<(?:[^<>,]{1,200},)?([^<>]{1,300})>>/),
  code(/\[\.(?:filename|command|code)\]#([^#]{1,300})#/),
  drop(/\[\[[^[\]]{1,200}\]\]|\[[.#][\w.#-]{1,60}\](?=[#*_`])| \+ *$/),
  ...URLS,
  replace(/\{(?:nbsp|sp|empty|zwsp)\}/, () => ' '),
  code(/\{([\w-]{1,40})\}/),
  unwrap(/\*\*(?![\s*])([^*]{1,600})\*\*|__(?![\s_])([^_]{1,600})__/),
  emphasis('\\*'),
  emphasis('_'),
  unwrap(/#(?<!\w#)(?=\p{L})([^#]{1,200})(?<!\s)#(?!\w)/u),
  code(/\+(?<![\w+]\+)(?![\s+])([^+]{1,200})(?<!\s)\+(?!\w)/),
  ENTITY,
]);

const HEADING = /^(?:={1,6}|#{1,6})(?= +\S)/;
const BULLET =
  /^(?:\*{1,5}|-|\.{1,5}|\d{1,3}\.|<\d{1,2}>)\s+(?:\[[ xX*]\]\s+)?|^[^\s:][^:]{0,80}:{2,4}(?:\s+|$)/;
const ADMONITION = /^(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION):\s+/;
const ATTRIBUTE = /^:!?[\w-]+!?:(?:\s|$)/;
/** Opens code, a comment, a passthrough or a table, which the same line closes. */
const OPAQUE_DELIMITER = /^(?:-{4,}|\.{4,}|\/{4,}|\+{4,}|[|,:!]={3,}|```)/;
const PROSE_DELIMITER = /^(?:={4,}|\*{4,}|_{4,}|--)$/;
/** Comments, block attributes, block macros, list continuations and breaks. */
const SILENT = /^(?:\/\/|\[.*\]$|[a-z]+::[^\s[]*\[.*\]$|\+$|'{3}$|<{3}$|-{3}$)/;
const ONLY_LINK = new RegExp(String.raw`^(?:${LINK}\[[^\]]*\]|<<[^<>]*>>)$`);

export function readAsciiDoc(text: string): Block[] {
  const frontMatter = frontMatterOf(text);
  const lines = linesOf(blank(frontMatter) + text.slice(frontMatter.length));
  const blocks: Block[] = frontMatter ? [{ kind: 'fields', start: 0, masked: frontMatter }] : [];
  let container: { kind: BlockKind; delimiter: string } | undefined;
  /** The block attribute, such as "source" or "NOTE", that applies to the next block. */
  let style = '';

  const readParagraph = (at: number): number => {
    const line = lines[at];
    const end = findLine(lines, at + 1, interruptsParagraph);
    const bullet = BULLET.exec(line.text)?.[0];
    const label = ADMONITION.exec(line.text)?.[0];
    const own = [afterMarker(line, label ?? bullet ?? ''), ...lines.slice(at + 1, end)].filter(
      ({ text }) => !text.startsWith('//'),
    );
    const isLiteral = (line.indent > 0 && !bullet) || /^(?:source|listing|literal|stem)/.test(style);
    if (own.length === 0 || isLiteral || (own.length === 1 && ONLY_LINK.test(own[0].text)))
      blocks.push(displayAt(line.start));
    else
      blocks.push(
        blockOf(
          label ? 'note' : bullet ? 'item' : (kindOf(style) ?? container?.kind ?? 'paragraph'),
          own,
          mask,
        ),
      );
    if (style === 'abstract')
      blocks.push(sectionEndAt(lines[end - 1].start + lines[end - 1].text.length, MINOR_LEVEL));
    return end;
  };

  const readBlock = (at: number): number => {
    const line = lines[at];
    const opening = OPAQUE_DELIMITER.exec(line.text)?.[0];
    if (opening) {
      const end = findLine(lines, at + 1, ({ text }) =>
        text.startsWith(opening[0] === '|' ? '|===' : opening),
      );
      blocks.push(statusCell(lines.slice(at, end)) ?? displayAt(line.start));
      return end + 1;
    }
    const marks = HEADING.exec(line.text)?.[0];
    if (marks) {
      blocks.push(headingOf(marks.length, [afterMarker(line, marks)], mask));
      const isHeader =
        marks === '=' && /^[^:/[]/.test(lines.at(at + 1)?.text ?? '') && !endsSentence(lines[at + 1].text);
      return isHeader
        ? findLine(lines, at + 1, (next) => isBlank(next) || ATTRIBUTE.test(next.text))
        : at + 1;
    }
    if (ATTRIBUTE.test(line.text)) blocks.push(blockOf('fields', [line]));
    else if (!PROSE_DELIMITER.test(line.text)) return readParagraph(at);
    else if (container?.delimiter === line.text) container = undefined;
    else
      container ??= {
        kind: kindOf(style) ?? (line.text[0] === '_' ? 'quote' : 'paragraph'),
        delimiter: line.text,
      };
    return at + 1;
  };

  for (let at = 0; at < lines.length;) {
    const { text, start } = lines[at];
    if (text === '' || /^\.[^\s.]/.test(text) || (SILENT.test(text) && !OPAQUE_DELIMITER.test(text))) {
      style = /^\[(\w+)/.exec(text)?.[1] ?? style;
      if (text === '[abstract]')
        blocks.push({ kind: 'heading', start, masked: '', name: 'Abstract', level: MINOR_LEVEL });
      at++;
    } else {
      at = readBlock(at);
      style = '';
    }
  }
  return blocks;
}

function interruptsParagraph({ text }: Line): boolean {
  if (text.startsWith('//')) return text.startsWith('////');
  return (
    text === '' ||
    [BULLET, HEADING, OPAQUE_DELIMITER, PROSE_DELIMITER, SILENT].some((pattern) => pattern.test(text))
  );
}

function kindOf(style: string): BlockKind | undefined {
  if (ADMONITION.test(`${style}: `)) return 'note';
  return style === 'quote' ? 'quote' : undefined;
}

/** Proposals keep their metadata in a table, with a cell on each line. */
function statusCell(table: readonly Line[]): Block | undefined {
  const at = table.findIndex(({ text }) => /^\| ?Status\b/.test(text));
  if (at < 0 || !table.some(({ text }) => /^\| ?(?:Created|Authors?)\b/.test(text))) return undefined;
  return blockOf('fields', table.slice(at, at + 2), (cells) => cells.replace(/\s/g, ' '));
}
