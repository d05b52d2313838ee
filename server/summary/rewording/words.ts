/**
 * Words as a written line and its sources are compared. They are finer than the readers' tokens, since a
 * writer sees no markup, and may set `max_retries` or `1,000` otherwise than its source did.
 */
import { stemOf } from '../features/terms';
import { isFunctionWord, NEGATIONS, wordSet } from '../grammar/english';

export interface Word {
  readonly text: string;
  /** One for all of a word's inflections, and for a number in letters and in figures. */
  readonly term: string;
  /** A `name` has a capital that its place in the sentence does not explain. */
  readonly kind: 'content' | 'name' | 'number' | 'negation' | 'function' | 'break';
  /** Where it begins in the text. */
  readonly at: number;
}

const WORD =
  /\d+(?:[.,]\d+)*|n['’]t\b|(?<=\p{L})['’]\p{Ll}{1,2}\b|[\p{L}\p{M}]+?(?=n['’]t\b|[^\p{L}\p{M}]|$)|[,;:]/gu;
/** "One" is more often a pronoun. */
const NUMERALS = 'two three four five six seven eight nine ten eleven twelve'.split(' ');
/** With these a summary speaks of its document, which claims nothing. */
const FRAMING = wordSet('text document article passage author summary describes discusses explains outlines');

export function wordsOf(text: string): Word[] {
  return [...text.matchAll(WORD)].map(({ 0: word, index: at }, place) => {
    const key = word.toLowerCase().replace('’', "'");
    const numeral = NUMERALS.indexOf(key);
    if (numeral >= 0) return { text: word, term: String(numeral + 2), kind: 'number', at };
    if (/^\d/.test(key)) return { text: word, term: key.replaceAll(',', ''), kind: 'number', at };
    const hasCapital = /\p{Lu}/u.test(place === 0 ? word.slice(1) : word);
    return { text: word, term: stemOf(key), kind: kindOf(key, hasCapital), at };
  });
}

/** It says something that a source must have said too. */
export function isClaim({ kind }: Word): boolean {
  return kind === 'content' || kind === 'name' || kind === 'number';
}

export function termsOf(words: readonly Word[]): Set<string> {
  return new Set(words.map(({ term }) => term));
}

/** The stretches of `line` that stand word for word in `source` and cannot be made longer. */
export function sharedRuns(line: readonly Word[], source: readonly Word[]): Run[] {
  const matches = (inLine: number, inSource: number): boolean =>
    line[inLine] !== undefined && line[inLine].term === source[inSource]?.term;
  const runs: Run[] = [];
  for (const inLine of line.keys()) {
    for (const inSource of source.keys()) {
      if (matches(inLine - 1, inSource - 1)) continue;
      let length = 0;
      while (matches(inLine + length, inSource + length)) length++;
      if (line.slice(inLine, inLine + length).some(isClaim)) runs.push({ inLine, inSource, length });
    }
  }
  return runs;
}

export interface Run {
  readonly inLine: number;
  readonly inSource: number;
  readonly length: number;
}

function kindOf(key: string, hasCapital: boolean): Word['kind'] {
  if (/^[,;:]$/.test(key)) return 'break';
  if (NEGATIONS.has(key)) return 'negation';
  if (isFunctionWord(key) || FRAMING.has(key)) return 'function';
  return hasCapital ? 'name' : 'content';
}
