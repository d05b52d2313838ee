import type { Token, TokenKind } from './document';
import { CODE_OPEN, normalize, unmask } from './mask';
import {
  CLITIC_ENDING,
  endOfSimpleWord,
  type Shape,
  SHAPES,
  UNSPACED,
  wordsOfUnspaced,
} from './prose/shapes';
import { setOf } from './prose/words';

/** Anything longer is data, not a word or a name. */
const MAX_TOKEN_LENGTH = 400;
const SPACE = 0x20;

/** The token keys of a short plain string, such as a heading. */
export function keysOf(text: string): string[] {
  return tokenize(normalize(text), 0).map((token) => token.key);
}

/** Cuts masked text, which starts at `offset` in the source, into tokens. */
export function tokenize(masked: string, offset: number): Token[] {
  const { text, startOf, endOf } = unmask(masked);
  const tokens: Token[] = [];
  let previousEnd = 0;

  const add = (
    kind: TokenKind,
    from: number,
    to: number,
    shown = text.slice(from, to),
    key = keyOf(shown),
  ): void => {
    if (shown === '' || shown.length > MAX_TOKEN_LENGTH) return;
    // Punctuation in code is a word of its sentence: "use `;` here".
    const spaceBefore =
      from > previousEnd && !closesUp(kind === 'code' ? '' : key, text, previousEnd, from, to);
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
    if (shape === 'opaque') {
      add(
        'code',
        from,
        to,
        match
          .slice(1, -1)
          .replace(/[\s`]+/g, ' ')
          .trim(),
      );
    } else if (shape === 'unspaced') {
      for (const { index, segment } of wordsOfUnspaced(match))
        add('word', from + index, from + index + segment.length);
    } else if (shape === 'word') {
      const stemEnd = to - (CLITIC_ENDING.exec(match.slice(-4))?.[0].length ?? 0);
      add(/^[\p{N}.,]+$/u.test(text.slice(from, stemEnd)) ? 'number' : 'word', from, stemEnd);
      if (stemEnd < to) add('word', stemEnd, to);
    } else if (shape !== 'ornament') {
      // An en dash without spaces joins a range or two names, as a hyphen does.
      const isHyphen = match === '–' && from === previousEnd && /\S/.test(text.charAt(to));
      add(shape, from, to, match, isHyphen ? '-' : keyOf(match));
    }
  };

  for (let from = 0, to; from < text.length; from = to) {
    if (text.charCodeAt(from) <= SPACE && text[from] !== CODE_OPEN) {
      to = from + 1;
    } else if ((to = endOfSimpleWord(text, from)) > from) {
      const word = text.slice(from, to);
      add('word', from, to, word, word.toLowerCase());
    } else {
      const [shape, pattern] = shapeAt(text, from);
      to = pattern.lastIndex;
      addMatch(shape, from, to);
    }
  }
  return tokens;
}

/** The pattern's `lastIndex` is left at the end of its match. */
function shapeAt(text: string, at: number): (typeof SHAPES)[number] {
  for (const entry of SHAPES) {
    entry[1].lastIndex = at;
    if (entry[1].test(text)) return entry;
  }
  throw new Error('The last shape must match any character.');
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

const CLOSING_KEYS = setOf(", . ; : ! ? ) n't 's 're 'll 've 'd 'm");
const WRAPPED = new RegExp(
  String.raw`(?<=[\p{L}\d][-\/]) *\n|(?<=${UNSPACED}|[。，、]) *\n\s*${UNSPACED}`,
  'uy',
);

/** Whether the gap before a token is an accident: of a dropped citation, of transcription or of wrapping. */
function closesUp(key: string, text: string, gapStart: number, from: number, to: number): boolean {
  if (gapStart === 0 || text[gapStart - 1] === '(') return true;
  if (key.length <= 3 && CLOSING_KEYS.has(key)) return !/[\w./:=]/.test(text.charAt(to));
  if (from === gapStart + 1 && text[gapStart] === ' ') return false;
  WRAPPED.lastIndex = gapStart;
  return WRAPPED.test(text);
}
