import type { Block } from '../block';
import { type Masker, maskerOf } from '../inline';
import { afterMarker, blockOf, findLine, headingOf, isBlank, type Line, linesOf } from '../lines';
import { TYPED_INLINE } from './common-inline';
import { isRule } from './layout';
import { bodyOf } from './plain-body';
import { guessedHeadings, type HeadingRule, noHeadings, outdentedHeadings } from './plain-headings';
import { isRfc, withoutPageBreaks } from './rfc';
import { isWiki, WIKI_INLINE, withoutWikiRegions } from './wiki';

const MAX_CROWDED_HEADING_WORDS = 4;

const maskTyped = maskerOf(TYPED_INLINE);
const maskWiki = maskerOf([...WIKI_INLINE, ...TYPED_INLINE]);

/** Text without markup: notes, articles, transcripts, RFCs. */
export function readPlainText(text: string): Block[] {
  if (isWiki(text)) return readLines(linesOf(withoutWikiRegions(text)), maskWiki, noHeadings);
  const lines = withoutPageBreaks(linesOf(text));
  return isRfc(lines) ? readRfc(lines) : readLines(lines, maskTyped, guessedHeadings);
}

export function readLines(lines: readonly Line[], mask: Masker, headingRule: HeadingRule): Block[] {
  const underlines: string[] = [];
  return paragraphsOf(lines).flatMap((paragraph, index, paragraphs) => {
    const level = headingRule(paragraphs, index);
    return level === undefined
      ? readParagraph(paragraph, mask, underlines)
      : [headingOf(level, paragraph, mask)];
  });
}

/** The masthead comes first, then the centred title. */
function readRfc(lines: readonly Line[]): Block[] {
  const [masthead, title, ...body] = paragraphsOf(lines);
  if (body.length === 0 || title[0].indent === 0) return readLines(lines, maskTyped, outdentedHeadings);
  const bodyLines = lines.slice(lines.indexOf(body[0][0]));
  return [
    blockOf('fields', masthead),
    blockOf('title', title),
    ...readLines(bodyLines, maskTyped, outdentedHeadings),
  ];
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

/** `underlines` gathers the document's kinds of underline; their order gives the levels of headings. */
function readParagraph(lines: readonly Line[], mask: Masker, underlines: string[]): Block[] {
  const blocks: Block[][] = [];
  let from = 0;
  for (let at = 0; at < lines.length; at++) {
    const [line, next] = lines.slice(at, at + 2);
    const marked = markedHeading(line, mask, lines.length === 1);
    if (marked || (isRule(line) && (at === from || !next))) {
      blocks.push(bodyOf(lines.slice(from, at), mask), marked ? [marked] : []);
      from = at + 1;
    } else if (at === from && next && isRule(next) && !/.{100}|\S {3,}\S/.test(line.text.slice(0, 100))) {
      if (!underlines.includes(next.text[0])) underlines.push(next.text[0]);
      blocks.push([headingOf(underlines.indexOf(next.text[0]) + 1, [line], mask)]);
      from = ++at + 1;
    }
  }
  return [...blocks.flat(), ...bodyOf(lines.slice(from), mask)];
}

/** `== Wiki ==` and `## Markdown`. A long `#` line that touches other lines is a list's item or a shell's comment. */
function markedHeading(line: Line, mask: Masker, standsAlone: boolean): Block | undefined {
  const match = /^(={1,6})(?!=)(.{1,200}?)={1,6}$|^(#{2,6}(?= \S)|#(?= \p{Lu}))([^#]{1,99})(?<![.:])$/u.exec(
    line.text,
  );
  if (!match || (match[3] && line.indent > 0)) return undefined;
  const [marks, heading] = match.slice(1).filter((group) => group !== undefined);
  if (marks === '#' && !standsAlone && heading.trim().split(' ').length > MAX_CROWDED_HEADING_WORDS)
    return undefined;
  return headingOf(marks.length, [afterMarker({ ...line, text: marks + heading }, marks)], mask);
}
