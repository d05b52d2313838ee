import { findLine, isBlank, type Line } from '../lines';
import { bulletOf, endsSentence, numberingLevel } from './layout';

const FOOTER = /\[Page [\divx]+\]$/;
const PAGE_HEADER = /^(?:RFC ?\d+|Internet[- ]Draft)\b.* (?:19|20)\d\d$/i;
const MASTHEAD = /^(?:Request for Comments:|Internet[- ]Draft {2}|RFC:? ?\d+ {2})/i;
const MASTHEAD_LINES = 30;

export function isRfc(lines: readonly Line[]): boolean {
  return lines.slice(0, MASTHEAD_LINES).some((line) => MASTHEAD.test(line.text));
}

/** Takes out page footers and headers, and rejoins the paragraphs that they cut in two. */
export function withoutPageBreaks(lines: readonly Line[]): Line[] {
  const kept: Line[] = [];
  for (let index = 0; index < lines.length; index++) {
    const footer = lines[index];
    if (!FOOTER.test(footer.text)) {
      kept.push(footer);
      continue;
    }
    let next = findLine(lines, index + 1, (line) => !isBlank(line));
    if (PAGE_HEADER.test(lines.at(next)?.text ?? ''))
      next = findLine(lines, next + 1, (line) => !isBlank(line));
    while (kept.at(-1)?.text === '') kept.pop();
    if (!continues(kept.at(-1), lines.at(next))) kept.push({ ...footer, text: '' });
    index = next - 1;
  }
  return kept;
}

function continues(before: Line | undefined, after: Line | undefined): boolean {
  if (!before || !after || bulletOf(after) || numberingLevel(after)) return false;
  if (/^\p{Ll}/u.test(after.text)) return !before.text.endsWith(':');
  return (
    before.indent === after.indent &&
    before.text.length > 50 &&
    (before.text.endsWith(',') || !endsSentence(before.text))
  );
}
