import { drop, type InlineRule, maskerOf } from '../inline';
import { HIDDEN, hide, visibleText } from '../mask';
import { LINKING_WORDS, setOf } from './words';

const CITING_VERBS = setOf(
  'updates obsoletes extends replaces defines describes specifies follows uses using cf',
);

/** Whether a citation at `index` is a part of its sentence ("as in [3]"), which would break without it. */
export function isCitedAsNoun(text: string, index: number): boolean {
  const before = visibleText(text.slice(Math.max(0, index - 80), index));
  if (/(?:^|(?<!\bal)[.:;,(])$/.test(before)) return true;
  const word = /[a-z]*$/.exec(before.slice(-16).toLowerCase())?.[0] ?? '';
  return LINKING_WORDS.has(word) || CITING_VERBS.has(word);
}

/** `[12]`, `[1-3, 7]`, `[RFC2119]`, `[I-D.some-draft]`. A year, as in "Ito [2019]", is none of them. */
const BRACKETED: InlineRule = {
  pattern:
    /\[(?<![\w\]]\[)(?:[1-9]\d{0,2}(?:(?:[,–-]\s?|\][,–-]?\s?\[)[1-9]\d{0,2}){0,20}|[A-Z][A-Z\d.-][\w.-]{0,40}(?:\s\d{1,5})?|[A-Z][a-z]{1,12}\d{2,4}[a-z]?)\]/,
  mask: ({ 0: citation, input, index }) => {
    const isFootnote = /^\[\d/.test(citation) && /[.,]/.test(input.charAt(index - 1));
    if (isFootnote || !isCitedAsNoun(input, index)) return hide(citation);
    return /^\[\d/.test(citation) ? citation : HIDDEN + citation.slice(1, -1) + HIDDEN;
  },
};

const NAME = String.raw`\p{Lu}[\p{L}\p{M}'’-]{1,30}`;
const MONTH = '(?:Jan|Febr)uary|March|April|May|June|July|August|(?:Septem|Octo|Novem|Decem)ber';
const WORK = String.raw`(?!${MONTH})(?:[a-z]{2,3}\s+)?${NAME}(?:(?:\s+(?:and\s+|&\s+)?${NAME}){0,2},|\s+et\s+al\.?,?)\s+(?:19|20)\d\d[a-z]?(?:,\s+\d{4}[a-z]?){0,5}`;

/** `(Ito et al., 2019; Berg and Li, 2020)`. */
const AUTHOR_YEAR = drop(new RegExp(String.raw`\(${WORK}(?:[;,]\s+${WORK}){0,20}\)`, 'u'));

/** A changelog's `(#123)` and `(9f67671)`. */
const CHANGE = drop(/\((?:#\d{1,7}|(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{7,40})\)/);

/** Citations look the same in every format, so they are masked after a reader has done its part. */
export const maskCitations = maskerOf([BRACKETED, AUTHOR_YEAR, CHANGE]);
