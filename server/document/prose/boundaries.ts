import type { Token } from '../document';
import { ABBREVIATIONS, LEADING_ABBREVIATIONS, NUMBER_ABBREVIATIONS, SENTENCE_OPENERS, setOf } from './words';

export const MAX_SENTENCE_TOKENS = 200;

const STOPS = setOf('. ! ? ... ؟ । ։ ።');
/** These need no space after them. */
const WIDE_STOPS = setOf('。 ！ ？ ． ｡');
const CLOSERS = setOf(`" ' ) ] » « 」 』 ） 】 》`);
const OPENERS = setOf(`" ' ( [ « » ¿ ¡`);
/** Where a run-on sentence is cut, best first. */
const PAUSES = [STOPS, setOf('; : -- ；'), setOf(', ， 、')];

/** Divides the tokens of one block into sentences. */
export function splitSentences(tokens: readonly Token[]): Token[][] {
  // Without capitals, a full stop cannot be told from an abbreviation's dot.
  const hasCapitals = tokens.some((token) => /\p{Lu}/u.test(token.text));
  const sentences: Token[][] = [];
  let start = 0;
  for (let at = 0; at < tokens.length;) {
    let end = at + 1;
    let isCut = end === tokens.length;
    if (isStop(tokens[at])) {
      while (end < tokens.length && end - start < MAX_SENTENCE_TOKENS && trailsStop(tokens[end])) end++;
      isCut = end === tokens.length || endsSentence(tokens, start, at, end, hasCapitals);
    }
    if (!isCut && end - start >= MAX_SENTENCE_TOKENS) [isCut, end] = [true, lastPause(tokens, start, end)];
    if (isCut) {
      sentences.push(tokens.slice(start, end));
      start = end;
    }
    at = end;
  }
  return sentences;
}

function isStop({ kind, key }: Token): boolean {
  return kind === 'punctuation'
    ? STOPS.has(key) || WIDE_STOPS.has(key)
    : kind === 'word' && key.endsWith('.');
}

function trailsStop(token: Token): boolean {
  if (token.kind !== 'punctuation' || token.spaceBefore || token.text === '“') return false;
  return CLOSERS.has(token.key) || isStop(token);
}

function endsSentence(
  tokens: readonly Token[],
  start: number,
  stopAt: number,
  end: number,
  hasCapitals: boolean,
): boolean {
  const stop = tokens[stopAt];
  if (WIDE_STOPS.has(stop.key)) return true;

  let nextAt = end;
  while (nextAt < Math.min(end + 3, tokens.length - 1) && OPENERS.has(tokens[nextAt].key)) nextAt++;
  const next = tokens[nextAt];
  const isCapital = next.kind === 'word' && /^\p{Lu}/u.test(next.text);
  const surelyOpens = isCapital && SENTENCE_OPENERS.has(next.key) && tokens[nextAt + 1]?.key !== '.';
  if (!tokens[end].spaceBefore) return surelyOpens && stop.key === '.' && end === nextAt;
  if (next.kind === 'word' && /^\p{Lo}/u.test(next.text)) return true;
  if (!hasCapitals) return false;
  if (stop.kind === 'word') return surelyOpens && !LEADING_ABBREVIATIONS.has(stop.key);
  if (stop.key !== '.')
    return isCapital || (next.kind === 'code' && end === stopAt + 1 && stop.key !== '...');

  const last = tokens[Math.max(start, stopAt - 1)];
  if (last.kind === 'number' && stopAt === start + 1) return false;
  if (last.kind === 'word') {
    if (LEADING_ABBREVIATIONS.has(last.key)) return false;
    if (NUMBER_ABBREVIATIONS.has(last.key) && (next.kind === 'code' || /\d/.test(next.key))) return false;
    if (ABBREVIATIONS.has(last.key) || isInitial(last))
      return surelyOpens || (last.key === 'etc' && isCapital);
  }
  if (next.kind !== 'word' || isCapital) return next.key !== ',' && next.key !== '--';
  // Names such as "npm" and "iOS" open sentences, but a short word before them may be an unknown abbreviation.
  return end === stopAt + 1 && (last.key.length > 4 || last.kind === 'code' || next.text !== next.key);
}

function isInitial(token: Token): boolean {
  return /^(?:\p{Lu}\p{M}?|[pv])$/u.test(token.text);
}

/** The best place to cut in the latter half of a run-on sentence. */
function lastPause(tokens: readonly Token[], start: number, end: number): number {
  const half = start + MAX_SENTENCE_TOKENS / 2;
  const latterHalf = tokens.slice(half, end);
  for (const marks of PAUSES) {
    const index = latterHalf.findLastIndex((token) => marks.has(token.key));
    if (index >= 0) return half + index + 1;
  }
  return end;
}
