import type { TokenKind } from '../document';
import { CODE_CLOSE, CODE_OPEN } from '../mask';

/** What tokens look like. The models are trained on these: a change here calls for new models. */

/** Beside tokens: masked code, a run of words without spaces, and marks that only decorate. */
export type Shape = TokenKind | 'opaque' | 'unspaced' | 'ornament';

/** Scripts that put no spaces between words. */
export const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}ー]`;
const LETTERS = String.raw`(?:\w|(?![\0-~]|${UNSPACED})[\p{L}\p{N}\p{M}\u200c]){1,500}`;
/** A dot joins `setup.py`, but not two sentences that lack their space. */
const JOINER = String.raw`(?:['’]|\.(?!(?:The|This|It|We|He|She|They|But|In|I) )|(?<=\d),(?=\d{3}(?!\d))|::)`;
const CLITIC = String.raw`['’](?:s|re|ll|ve|d|m)`;
export const CLITIC_ENDING = new RegExp(`(?:n['’]t|${CLITIC})$`, 'i');

/** The first that matches wins, and the last matches anything. */
export const SHAPES: readonly (readonly [Shape, RegExp])[] = [
  ['ornament', /([^\p{L}\p{N}\p{M}\p{Cc}\s._])\1{3,999}/uy],
  ['punctuation', /[,()"]|\.(?= [^.]|$)|-(?!-)/y],
  ['opaque', new RegExp(`${CODE_OPEN}[^${CODE_OPEN}${CODE_CLOSE}]*${CODE_CLOSE}`, 'y')],
  [
    'code',
    /(?:[a-z][a-z\d+]{1,15}:\/\/|www\.|mailto:)(?:[!#-&*-;=?-Z^_a-z~]|\([\w,.-]{0,99}\)){1,2000}(?<![.,;:!?*])/y,
  ],
  ['code', /\w[\w.+-]{0,63}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}/y],
  ['word', /(?:\p{L}\.){2,8}(?![\p{L}\p{N}])|Ph\.D\./uy],
  ['ornament', /_{3,}(?![\p{L}\p{N}])|[=*~#+^]{3,}|`+/uy],
  [
    'word',
    new RegExp(String.raw`(?:(?<![^\s(])\.(?=[\p{L}\d]))?${LETTERS}(?:${JOINER}${LETTERS}){0,50}`, 'uy'),
  ],
  ['unspaced', new RegExp(`${UNSPACED}{1,100}`, 'uy')],
  ['word', new RegExp(String.raw`(?<=[\p{L}\p{N}.)${CODE_CLOSE}] ?)${CLITIC}(?![\p{L}\p{N}'’-])`, 'iuy')],
  ['punctuation', /-{2,3}|\.{3,}|\.(?: \.){2,3}(?!\w)/y],
  ['ornament', new RegExp(`[${CODE_OPEN}\\s]`, 'y')],
  ['punctuation', /[^](?:\p{M}|\p{Emoji_Modifier}|\u200d\p{Extended_Pictographic}){0,8}/uy],
];

/** Most tokens are ASCII letters before a space or a comma, and need no pattern. Gives `from` for the others. */
export function endOfSimpleWord(text: string, from: number): number {
  let at = from;
  while (at < text.length && ((text.charCodeAt(at) | 0x20) - 0x61) >>> 0 < 26) at++;
  return at === text.length || text[at] === ' ' || text[at] === ',' || text[at] === '\n' ? at : from;
}

let segmenter: Intl.Segmenter | undefined;

export function wordsOfUnspaced(run: string): Intl.Segments {
  segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' });
  return segmenter.segment(run);
}
