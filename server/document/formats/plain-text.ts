import { type Block, displayAt, MINOR_LEVEL } from '../block';
import { code, type InlineRule, type Masker, maskerOf, unwrap } from '../inline';
import { afterMarker, blockOf, findLine, headingOf, isBlank, type Line, linesOf } from '../lines';
import { roleOf, versionOf } from '../structure/headings';
import { BACKTICKS, URLS } from './common-inline';
import {
  bulletOf,
  couldBeHeading,
  endsSentence,
  isDisplay,
  isOneALine,
  isRule,
  isTitleCase,
  numberingLevel,
} from './layout';
import { isRfc, withoutPageBreaks } from './rfc';
import { isWiki, WIKI_HEADING, WIKI_INLINE, withoutWikiRegions } from './wiki';

/** The little markup that people type where none is rendered. */
export const TYPED_INLINE: readonly InlineRule[] = [
  code(/`([^`'\s]{1,99})'(?![^`]{0,99}`(?!\w))/),
  ...BACKTICKS,
  ...URLS,
  unwrap(/\*\*(?=\p{L})([^*]{1,200})\*\*/u),
  unwrap(/\*(?<![^\s(]\*)(?=\p{L})([^*]{1,99})(?<!\s)\*(?![\w*])/u),
  unwrap(/\[([^[\]]{1,200})\]\(https?:[^\s()]{1,500}\)/),
];

const maskTyped = maskerOf(TYPED_INLINE);
const maskWiki = maskerOf([...WIKI_INLINE, ...TYPED_INLINE]);

/** Text without markup: notes, articles, transcripts, RFCs. */
export function readPlainText(text: string): Block[] {
  if (isWiki(text))
    return readLines(linesOf(withoutWikiRegions(text)), { mask: maskWiki, headings: 'marked' });
  const lines = withoutPageBreaks(linesOf(text));
  if (!isRfc(lines)) return readLines(lines, { mask: maskTyped, headings: 'guessed' });

  const [masthead, title = [], ...rest] = paragraphsOf(lines);
  if (title.length === 0 || title[0].indent === 0)
    return readLines(lines, { mask: maskTyped, headings: 'outdented' });
  const body = lines.filter((line) => line.start >= (rest.at(0)?.[0].start ?? Infinity));
  return [
    blockOf('fields', masthead),
    blockOf('title', title),
    ...readLines(body, { mask: maskTyped, headings: 'outdented' }),
  ];
}

export interface PlainStyle {
  readonly mask: Masker;
  /** What counts as a heading beside marked ones: nothing, any short line, or a short line at the margin. */
  readonly headings: 'marked' | 'guessed' | 'outdented';
}

export function readLines(lines: readonly Line[], style: PlainStyle): Block[] {
  const blocks: Block[] = [];
  const underlines: string[] = [];
  const paragraphs = paragraphsOf(lines);
  for (const [index, paragraph] of paragraphs.entries()) {
    let from = 0;
    const flush = (to: number): void => {
      if (to > from) for (const block of bodyOf(paragraph.slice(from, to), style.mask)) blocks.push(block);
    };
    const level = unmarkedHeadingLevel(paragraph, index, paragraphs.at(index + 1), style);
    if (level !== undefined) {
      blocks.push(headingOf(level, paragraph, style.mask));
      continue;
    }
    for (let at = 0; at < paragraph.length; at++) {
      const line = paragraph[at];
      const marked = markedHeading(line, style.mask, paragraph.length === 1);
      const underline =
        at === from && at + 1 < paragraph.length && isRule(paragraph[at + 1]) ? paragraph[at + 1] : undefined;
      if (marked || (isRule(line) && (at === from || at === paragraph.length - 1))) {
        flush(at);
        if (marked) blocks.push(marked);
        from = at + 1;
      } else if (underline && line.text.length < 100 && !/\S {3,}\S/.test(line.text)) {
        if (!underlines.includes(underline.text[0])) underlines.push(underline.text[0]);
        blocks.push(headingOf(underlines.indexOf(underline.text[0]) + 1, [line], style.mask));
        from = ++at + 1;
      }
    }
    flush(paragraph.length);
  }
  return blocks;
}

/** Runs of lines between blank ones, without fenced code. */
function paragraphsOf(lines: readonly Line[]): Line[][] {
  const isFence = (line: Line): boolean => /^```[^`]*$/.test(line.text);
  const paragraphs: Line[][] = [];
  for (let from = 0; from < lines.length;) {
    const to = findLine(lines, from, (line) => isBlank(line) || isFence(line));
    if (to > from) paragraphs.push(lines.slice(from, to));
    from = (to < lines.length && isFence(lines[to]) ? findLine(lines, to + 1, isFence) : to) + 1;
  }
  return paragraphs;
}

function markedHeading(line: Line, mask: Masker, standsAlone: boolean): Block | undefined {
  const match =
    WIKI_HEADING.exec(line.text) ?? (standsAlone ? /^(#{1,6}) ([^#]{1,99})$/.exec(line.text) : null);
  if (!match) return undefined;
  return {
    kind: 'heading',
    start: line.start + match[1].length,
    level: match[1].length,
    masked: mask(line.text.slice(match[1].length).replace(/={1,6}$/, '')),
  };
}

function unmarkedHeadingLevel(
  lines: readonly Line[],
  index: number,
  next: readonly Line[] | undefined,
  style: PlainStyle,
): number | undefined {
  const [first] = lines;
  if (style.headings === 'marked' || lines.length > 2 || lines.some(isRule) || first.text.length > 100)
    return undefined;
  const level = numberingLevel(first);
  const isOpen = !endsSentence(lines[lines.length - 1].text) && !/(?:\. ?){4}/.test(first.text);
  if (style.headings === 'outdented') {
    if (lines.length > 1 && (level === undefined || lines[1].indent <= first.indent + 3)) return undefined;
    if (level !== undefined) return first.indent === 0 || (level > 1 && isOpen) ? level : undefined;
    return first.indent === 0 && couldBeHeading(first.text.replace(/:$/, '')) ? 1 : undefined;
  }
  if (lines.length > 1 || !next) return undefined;
  if (versionOf(first.text, []) !== undefined) return 1;
  if (level !== undefined) {
    const isInList = level === 1 && numberingLevel(next[0]) === 1;
    return !isInList && couldBeHeading(first.text.replace(/^(?:Appendix )?\S+\s+/, '')) ? level : undefined;
  }
  if (!couldBeHeading(first.text) || isDisplay(lines)) return undefined;
  if (index === 0) return isTitleCase(first.text) ? 0 : undefined;
  const headsText = next.length > 1 || endsSentence(next[0].text) || bulletOf(next[0]) !== undefined;
  return headsText ? (roleOf(first.text) ? 1 : MINOR_LEVEL) : undefined;
}

/** The items, quotes and text of one paragraph. */
function bodyOf(lines: readonly Line[], mask: Masker): Block[] {
  if (isOneALine(lines) && !isDisplay(lines) && !lines.some((line) => line.text.includes(': '))) {
    return lines.map((line) => blockOf('paragraph', [line], mask));
  }
  const parts: { kind: Block['kind']; lines: Line[] }[] = [];
  for (const [index, line] of lines.entries()) {
    const open = parts.at(-1);
    const quoteMarks = /^>(?!>> )[> ]*/.exec(line.text)?.[0];
    // In the middle of a sentence, a dash or a number may have been wrapped to the start of a line.
    const mayOpenItem =
      open?.kind !== 'paragraph' ||
      endsSentence(lines[index - 1].text) ||
      line.indent > lines[index - 1].indent ||
      /^[*•]|^- \p{Lu}/u.test(line.text) ||
      lines[index - 1].text.length < 30;
    const bullet = mayOpenItem ? bulletOf(line) : undefined;
    const content = afterMarker(line, quoteMarks ?? bullet ?? '');
    if (bullet) parts.push({ kind: 'item', lines: [content] });
    else if (open && (open.kind === 'quote') === (quoteMarks !== undefined) && !isBlank(content))
      open.lines.push(content);
    else parts.push({ kind: quoteMarks ? 'quote' : 'paragraph', lines: [content] });
  }
  return parts.map((part) =>
    isDisplay(part.lines) ? displayAt(part.lines[0].start) : blockOf(part.kind, part.lines, mask),
  );
}
