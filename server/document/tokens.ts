import type { Token, TokenKind } from './document';
import { CODE_CLOSE, CODE_OPEN, normalize, unmask } from './mask';

/** The token keys of a short plain string, such as a heading. */
export function keysOf(text: string): string[] {
  return tokenize(normalize(text), 0).map((token) => token.key);
}

/** Cuts masked text, which starts at `offset` in the source, into tokens. The models are trained on these. */
export function tokenize(masked: string, offset: number): Token[] {
  const { text, startOf, endOf } = unmask(masked);
  const tokens: Token[] = [];
  let previousEnd = 0;

  const add = (kind: TokenKind, from: number, to: number, shown = text.slice(from, to)): void => {
    if (shown === '' || shown.length > MAX_TOKEN_LENGTH) return;
    // An en dash without spaces joins a range or two names, as a hyphen does.
    const key = shown === '–' && from === previousEnd && /\S/.test(text.charAt(to)) ? '-' : keyOf(shown);
    const spaceBefore = from > previousEnd && !closesUp(key, text, previousEnd, from, to);
    tokens.push({
      start: offset + startOf(from),
      end: offset + endOf(to),
      text: shown,
      key,
      kind,
      spaceBefore,
    });
    previousEnd = to;
  };
  const addMatch = (shape: Shape, from: number, to: number): void => {
    const match = text.slice(from, to);
    if (shape === 'opaque')
      add(
        'code',
        from,
        to,
        match
          .slice(1, -1)
          .replace(/[\s`]+/g, ' ')
          .trim(),
      );
    else if (shape === 'unspaced') {
      for (const word of wordsOfUnspaced(match))
        add('word', from + word.index, from + word.index + word.segment.length);
    } else if (shape === 'word') {
      const stemEnd = to - (CLITIC_ENDING.exec(match.slice(-4))?.[0].length ?? 0);
      add(/^[\p{N}.,]+$/u.test(text.slice(from, stemEnd)) ? 'number' : 'word', from, stemEnd);
      add('word', stemEnd, to);
    } else if (shape !== 'ornament') add(shape, from, to);
  };

  for (let at = 0; at < text.length;) {
    const from = at;
    if (text.charCodeAt(at) <= SPACE && text[at] !== CODE_OPEN) at++;
    else if ((at = endOfSimpleWord(text, from)) > from) add('word', from, at);
    else {
      for (const [shape, pattern] of SHAPES) {
        pattern.lastIndex = from;
        if (!pattern.test(text)) continue;
        at = pattern.lastIndex;
        addMatch(shape, from, at);
        break;
      }
    }
  }
  return tokens;
}

/** Anything longer is data, not a word or a name. */
const MAX_TOKEN_LENGTH = 400;
const SPACE = 0x20;

type Shape = TokenKind | 'opaque' | 'unspaced' | 'ornament';

/** Scripts that put no spaces between words. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}ー]`;
const LETTERS = String.raw`(?:\w|(?![\0-~]|${UNSPACED})[\p{L}\p{N}\p{M}\u200c]){1,500}`;
/** A dot joins `setup.py`, but not two sentences that lack their space. */
const JOINER = String.raw`(?:['’]|\.(?!(?:The|This|It|We|He|She|They|But|In|I) )|(?<=\d),(?=\d{3}(?!\d))|::)`;
const CLITIC = String.raw`['’](?:s|re|ll|ve|d|m)`;
const CLITIC_ENDING = new RegExp(`(?:n['’]t|${CLITIC})$`, 'i');

/** The first that matches wins, and the last matches anything. */
const SHAPES: readonly (readonly [Shape, RegExp])[] = [
  ['punctuation', /[,()"]|\.(?= [^.]|$)|-(?!-)/y],
  ['opaque', new RegExp(`${CODE_OPEN}[^${CODE_OPEN}${CODE_CLOSE}]*${CODE_CLOSE}`, 'y')],
  [
    'code',
    /(?:[a-z][a-z\d+]{1,15}:\/\/|www\.|mailto:)(?:[!#-&*-;=?-Z^_a-z~]|\([\w,.-]{0,99}\)){1,2000}(?<![.,;:!?*])/y,
  ],
  ['code', /\w[\w.+-]{0,63}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}/y],
  ['word', /(?:\p{L}\.){2,8}(?![\p{L}\p{N}])|Ph\.D\./uy],
  ['ornament', /_{3,}(?![\p{L}\p{N}])|[=*~#+^]{3,}|-{4,}|`+/uy],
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
function endOfSimpleWord(text: string, from: number): number {
  let at = from;
  while (at < text.length && ((text.charCodeAt(at) | 0x20) - 0x61) >>> 0 < 26) at++;
  return at === text.length || text[at] === ' ' || text[at] === ',' || text[at] === '\n' ? at : from;
}

let segmenter: Intl.Segmenter | undefined;

function wordsOfUnspaced(run: string): Intl.Segments {
  segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' });
  return segmenter.segment(run);
}

function keyOf(text: string): string {
  const lower = text.toLowerCase();
  if (!/[^!-,/-~]/.test(lower)) return lower;
  if (/^(?:-{2,3}|[—―–])$/.test(lower)) return '--';
  if (/^(?:…|\.[. ]{2,})$/.test(lower)) return '...';
  return lower
    .normalize('NFC')
    .replace(/[‘’‚‛]/g, "'")
    .replace(/[“”„‟]/g, '"')
    .replace(/[‐‑]/g, '-');
}

const CLOSING_KEYS = new Set([
  ',',
  '.',
  ';',
  ':',
  '!',
  '?',
  ')',
  "n't",
  "'s",
  "'re",
  "'ll",
  "'ve",
  "'d",
  "'m",
]);
const WRAPPED = new RegExp(
  String.raw`(?<=[\p{L}\d][-\/]) *\n|(?<=${UNSPACED}|[。，、]) *\n\s*${UNSPACED}`,
  'uy',
);

/** Whether the gap before a token is an accident: of a dropped citation, of transcription or of wrapping. */
function closesUp(key: string, text: string, gapStart: number, from: number, to: number): boolean {
  if (gapStart === 0 || text[gapStart - 1] === '(') return true;
  if (key.length <= 3 && CLOSING_KEYS.has(key)) return !/\w/.test(text.charAt(to));
  if (from === gapStart + 1 && text[gapStart] === ' ') return false;
  WRAPPED.lastIndex = gapStart;
  return WRAPPED.test(text);
}
