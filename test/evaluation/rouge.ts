/** ROUGE as Google's `rouge-score` computes it with stemming. Texts have one sentence a line. */
import { stemmer } from 'stemmer';

export const ROUGES = ['rouge1', 'rouge2', 'rougeL', 'rougeLsum'] as const;
export type Rouge = Record<(typeof ROUGES)[number], Score>;

export interface Score {
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
}

export function rouge(summary: string, reference: string): Rouge {
  const [ownLines, referenceLines] = [summary, reference].map((text) => text.split('\n').map(stemmedWords));
  const [own, theirs] = [ownLines.flat(), referenceLines.flat()];
  const ofNgrams = (n: number): Score => {
    const [a, b] = [ngrams(own, n), ngrams(theirs, n)];
    return score(sharedCount(a, b), a.length, b.length);
  };
  const inSomeLine = referenceLines.flatMap((line) => {
    const places = new Set(ownLines.flatMap((ownLine) => commonSubsequence(line, ownLine)));
    return [...places].map((place) => line[place]);
  });
  return {
    rouge1: ofNgrams(1),
    rouge2: ofNgrams(2),
    rougeL: score(commonSubsequence(theirs, own).length, own.length, theirs.length),
    rougeLsum: score(sharedCount(inSomeLine, own), own.length, theirs.length),
  };
}

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[a-z0-9]+/g) ?? [];
}

export function ngrams(words: readonly string[], n: number): string[] {
  return words.slice(n - 1).map((_, start) => words.slice(start, start + n).join(' '));
}

function stemmedWords(text: string): string[] {
  return wordsOf(text).map((word) => (word.length > 3 ? stemmer(word) : word));
}

function sharedCount(a: readonly string[], b: readonly string[]): number {
  const left = new Map<string, number>();
  for (const item of b) left.set(item, (left.get(item) ?? 0) + 1);
  return a.filter((item) => {
    const count = left.get(item) ?? 0;
    left.set(item, count - 1);
    return count > 0;
  }).length;
}

/** The places in `a` of a longest common subsequence with `b`. */
function commonSubsequence(a: readonly string[], b: readonly string[]): number[] {
  const table = Array.from({ length: a.length + 1 }, () => new Uint16Array(b.length + 1));
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      table[i][j] =
        a[i - 1] === b[j - 1] ? table[i - 1][j - 1] + 1 : Math.max(table[i - 1][j], table[i][j - 1]);
    }
  }
  const places: number[] = [];
  for (let [i, j] = [a.length, b.length]; i > 0 && j > 0;) {
    if (a[i - 1] === b[j - 1]) {
      places.push(--i);
      j--;
    } else if (table[i][j - 1] > table[i - 1][j]) j--;
    else i--;
  }
  return places;
}

function score(shared: number, own: number, reference: number): Score {
  if (shared === 0) return { precision: 0, recall: 0, f1: 0 };
  return { precision: shared / own, recall: shared / reference, f1: (2 * shared) / (own + reference) };
}
