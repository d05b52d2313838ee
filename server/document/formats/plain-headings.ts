import { MINOR_LEVEL } from '../block';
import type { Line } from '../lines';
import { LINKING_WORDS } from '../prose/words';
import { roleOf, versionOf } from '../structure/headings';
import { bulletOf, endsSentence, isDisplay, numberingLevel } from './layout';

/** The level of a paragraph that is a heading although nothing marks it as one. */
export type HeadingRule = (paragraphs: readonly (readonly Line[])[], index: number) => number | undefined;

const MAX_HEADING_LENGTH = 80;
const MAX_HEADING_WORDS = 10;
const TITLE_LEVEL = 0;

/** For text with markup of its own for headings. */
export const noHeadings: HeadingRule = () => undefined;

/** For text that indents its body, as RFCs do. */
export const outdentedHeadings: HeadingRule = (paragraphs, index) => {
  const lines = paragraphs[index];
  const [first] = lines;
  const level = numberingLevel(first);
  const isWrapped = lines.length === 2 && level !== undefined && lines[1].indent > first.indent + 3;
  if ((lines.length > 1 && !isWrapped) || /(?:\. ?){4}/.test(first.text)) return undefined;
  if (level === undefined)
    return first.indent === 0 && couldBeHeading(first.text.replace(/:$/, '')) ? 1 : undefined;
  return first.indent === 0 || (level > 1 && !endsSentence(lines[lines.length - 1].text)) ? level : undefined;
};

/** For any text: a short line without a full stop that stands alone above more text. */
export const guessedHeadings: HeadingRule = (paragraphs, index) => {
  const [lines, next] = paragraphs.slice(index, index + 2);
  const [{ text }] = lines;
  if (lines.length > 1 || !next || text.length > MAX_HEADING_LENGTH) return undefined;
  if (versionOf(text, []) !== undefined) return 1;
  const level = numberingLevel(lines[0]);
  if (level !== undefined) {
    const isInList =
      level === 1 && [paragraphs[index - 1], next].some((other) => other && numberingLevel(other[0]) === 1);
    return !isInList && couldBeHeading(text.replace(/^(?:Appendix )?\S+\s+/, '')) ? level : undefined;
  }
  if (!couldBeHeading(text) || isDisplay(text)) return undefined;
  if (roleOf(text) !== undefined) return MINOR_LEVEL;
  // An article may open with a short sentence or with its date.
  if (index === 0) return isTitleCase(text) && !/\d, \d{4}$/.test(text) ? TITLE_LEVEL : undefined;
  return next.length > 1 || endsSentence(next[0].text) || bulletOf(next[0]) ? MINOR_LEVEL : undefined;
};

function couldBeHeading(text: string): boolean {
  if (text.length > MAX_HEADING_LENGTH || endsSentence(text) || !/^\p{Lu}/u.test(text)) return false;
  const words = text.split(/\s+/);
  return (
    words.length <= MAX_HEADING_WORDS &&
    !LINKING_WORDS.has(words[words.length - 1]) &&
    !/[.!?:] |--|:\/\//.test(text)
  );
}

function isTitleCase(text: string): boolean {
  return text.split(/\s+/).every((word) => !/^\p{Ll}/u.test(word) || LINKING_WORDS.has(word));
}
