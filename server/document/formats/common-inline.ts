import { decodeHTMLStrict } from 'entities';
import { code, drop, type InlineRule, keep, replace, unwrap } from '../inline';

/** Inline markup that several formats share. */

export const BACKTICKS: readonly InlineRule[] = [
  code(/```(?!`)([^`]{1,1000})```/),
  code(/``(?!`)((?:[^`]|`(?!`)){1,1000})``/),
  code(/`([^`]{1,1000})`/),
];

export const URLS: readonly InlineRule[] = [
  code(/<((?:[a-z]{2,10}:\/\/|mailto:|[\w.+-]{1,64}@)[^\s<>]{1,1000})>/),
  // Underscores and the like in an address are not emphasis.
  keep(/https?:\/\/[!#-&+-;=?-Z_a-z~]{1,2000}/),
];

export const ENTITY = replace(/&#?\w{2,32};/, ([entity]) => decodeHTMLStrict(entity));

/** Text between two copies of `mark`, not inside a word. `mark` is a pattern for one character. */
export function emphasis(mark: string, count = 1): InlineRule {
  const run = mark.repeat(count);
  const inner =
    count === 1 ? `(?:[^${mark}]|${mark}{2}|(?<=\\w)${mark}(?=\\w))` : `(?:[^${mark}]|${mark}(?!${mark}))`;
  return unwrap(
    new RegExp(
      `${run}(?<![\\p{L}\\d${mark}]${run})(?![\\s${mark}])(${inner}{1,2000}?)(?<!\\s)${run}(?![\\p{L}\\d${mark}])`,
      'u',
    ),
  );
}

const ATTRIBUTES = String.raw`(?:\s[^<>]{0,2000})?\/?`;
const INLINE_TAGS =
  'a|abbr|b|big|cite|del|em|font|i|img|ins|mark|nowiki|s|small|source|span|strike|strong|sub|sup|u|wbr';
const BLOCK_TAGS = 'br|blockquote|center|d[dlt]|details|div|h[1-6r]|li|[ou]l|p|picture|summary|t[dhr]';

/** Only real elements count: in `Vec<T>` and `<your name>` the brackets are text. */
export const HTML_TAGS: readonly InlineRule[] = [
  drop(/<!--(?:[^<]|<(?!!--)){0,5000}?-->/),
  code(/<(?:code|tt|kbd|samp|var|math)>([^<]{1,1000})<\/(?:code|tt|kbd|samp|var|math)>/),
  drop(/<sup>[^<]{0,9}<a\s[^<]{1,300}<\/a>[^<]{0,9}<\/sup>/),
  drop(new RegExp(String.raw`<\/?(?:${INLINE_TAGS}|code|tt|kbd)${ATTRIBUTES}>`)),
  replace(new RegExp(String.raw`<\/?(?:${BLOCK_TAGS}|BR|P)${ATTRIBUTES}>`), () => ' '),
];

/** The little markup that people type where none is rendered. */
export const TYPED_INLINE: readonly InlineRule[] = [
  code(/`([^`'\s]{1,99})'(?![^`]{0,99}`(?!\w))/),
  replace(/``(?=[^`]{1,300}'')|''(?<=``[^`]{1,302})/, () => '"'),
  ...BACKTICKS,
  ...URLS,
  unwrap(/\*\*(?=\p{L})([^*]{1,200})\*\*/u),
  unwrap(/\*(?<![^\s(]\*)(?=\p{L})([^*]{1,99})(?<!\s)\*(?![\w*])/u),
  unwrap(/\[([^[\]]{1,200})\]\(https?:[^\s()]{1,500}\)/),
];
