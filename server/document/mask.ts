/**
 * Readers never cut markup out. They overwrite it with these control characters, at equal length,
 * so that an index into masked text is always an offset into the source.
 */

/** Markup that takes no room: the text on either side of it joins up. */
export const HIDDEN = '\x01';
/** These two enclose opaque text, in place of its delimiters. */
export const CODE_OPEN = '\x02';
export const CODE_CLOSE = '\x03';
/** The rest of an escape or entity, which belongs to the character before it. */
export const PADDING = '\x04';

const INVISIBLE = new RegExp(`[${HIDDEN}${PADDING}]+`, 'g');
const MARKS = new RegExp(`[${HIDDEN}-${PADDING}]+`, 'g');
const CODE = new RegExp(`${CODE_OPEN}[^${CODE_OPEN}${CODE_CLOSE}]*${CODE_CLOSE}`, 'g');

export function hide(markup: string): string {
  return HIDDEN.repeat(markup.length);
}

/** Turns markup into white space and keeps its lines, for markup that is removed before blocks are found. */
export function blank(markup: string): string {
  return markup.replace(/[^\n]+/g, (line) => ' '.repeat(line.length));
}

/** Shows `text` in place of `markup`, as far as it fits. */
export function substitute(markup: string, text: string): string {
  if (text === '') return hide(markup);
  return text
    .slice(0, markup.length)
    .replace(/\p{Cc}/gu, ' ')
    .padEnd(markup.length, PADDING);
}

/** Makes one opaque token of `markup`, whose text lies between `from` (at least 1) and `to` (before the end). */
export function asCode(markup: string, from: number, to: number): string {
  const closing = CODE_CLOSE.padStart(markup.length - to, HIDDEN);
  return CODE_OPEN.padEnd(from, HIDDEN) + markup.slice(from, to) + closing;
}

/** What a reader of the rendered page would see, on one line. */
export function visibleText(masked: string): string {
  // Single spaces, which are nearly all, are left alone for speed.
  return withoutMarks(masked)
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();
}

export function withoutMarks(masked: string): string {
  return masked.replace(MARKS, '');
}

/** Masked text with an ordinary word for each piece of code, so that its shape can be judged. */
export function plainText(masked: string): string {
  return withoutMarks(masked.replace(CODE, 'code'));
}

/** Masked text with its invisible characters taken out, and the way back. */
export interface Unmasked {
  readonly text: string;
  /** Where the character at `index` starts in the masked text. */
  readonly startOf: (index: number) => number;
  /** Where the character before `index` ends in the masked text. */
  readonly endOf: (index: number) => number;
}

export function unmask(masked: string): Unmasked {
  const text = masked.replace(INVISIBLE, '');
  if (text.length === masked.length) return { text, startOf: (index) => index, endOf: (index) => index };

  const starts = new Int32Array(text.length);
  for (let at = 0, index = 0; at < masked.length; at++) {
    if (masked[at] !== HIDDEN && masked[at] !== PADDING) starts[index++] = at;
  }
  const endOf = (index: number): number => {
    let end = starts[index - 1] + 1;
    while (masked[end] === PADDING) end++;
    return end;
  };
  return { text, startOf: (index) => starts[index], endOf };
}

/** Removes, at equal length, the differences between files that look alike, and frees the marks above. */
export function normalize(source: string): string {
  return source
    .replace(/^\uFEFF/, '\n')
    .replaceAll('\r\n', ' \n')
    .replace(/\t(?=[ \t]{0,40}\n)/g, ' ')
    .replace(ODD_CHARACTERS, (odd) => {
      if (/^[\r\u0085\u2028\u2029]/.test(odd)) return '\n';
      return odd.length > 1 || /\p{Cf}/u.test(odd) ? hide(odd) : ' ';
    });
}

/** A terminal's colour codes, control characters, unusual spaces, soft hyphens and direction marks. */
const ODD_CHARACTERS =
  // eslint-disable-next-line no-control-regex
  /\x1b\[[\d;]{0,20}m|[\0-\x08\x0b-\x1f\x7f-\xa0\xad\u1680\u2000-\u200b\u200e\u200f\u2028-\u202f\u205f\u2060\u2066-\u2069\u3000\ufeff]/g;
