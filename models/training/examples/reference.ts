import type { Token } from '../../../server/document/document';
import { readDocument } from '../../../server/document/read';
import { stemOf } from '../../../server/summary/features/terms';

/** The match of a word or pair that the author's summary lacks; punctuation is no word at all. */
export const [NO_MATCH, NO_WORD] = [-1, -2];

/** For each token, the index of its word and of the pair that it ends among the reference's. */
export interface Matches {
  readonly words: readonly number[];
  readonly pairs: readonly number[];
}

/** An author's summary as counts of stemmed words and word pairs, close to how ROUGE sees it. */
export class Reference {
  readonly lines: readonly (readonly Token[])[];
  readonly wordCounts: number[] = [];
  readonly pairCounts: number[] = [];
  private readonly wordIds = new Map<string, number>();
  private readonly pairIds = new Map<string, number>();

  constructor(summary: string) {
    const { sentences } = readDocument(summary.replaceAll('\n', '\n\n'), 'plaintext');
    this.lines = sentences.map(({ tokens }) => tokens);
    const words = this.lines.flat().filter(isWord).map(cachedStem);
    const add = (item: string, ids: Map<string, number>, counts: number[]): void => {
      if (!ids.has(item)) ids.set(item, counts.push(0) - 1);
      counts[ids.get(item) as number]++;
    };
    words.forEach((word, index) => {
      add(word, this.wordIds, this.wordCounts);
      if (index > 0) add(`${words[index - 1]} ${word}`, this.pairIds, this.pairCounts);
    });
  }

  match(tokens: readonly Token[]): Matches {
    const [words, pairs]: number[][] = [[], []];
    let previous: string | undefined;
    for (const token of tokens) {
      if (!isWord(token)) {
        words.push(NO_WORD);
        pairs.push(NO_WORD);
        continue;
      }
      const word = cachedStem(token);
      const id = this.wordIds.get(word);
      const pairId = id === undefined || !previous ? undefined : this.pairIds.get(`${previous} ${word}`);
      words.push(id ?? NO_MATCH);
      pairs.push(pairId ?? NO_MATCH);
      previous = id === undefined ? undefined : word;
    }
    return { words, pairs };
  }

  /** The sum of the F1 of words and of pairs, for a summary made of these pieces. */
  score(pieces: readonly Matches[]): number {
    const f1 = (side: keyof Matches, counts: readonly number[]): number => {
      const left = [...counts];
      let [shared, length] = [0, 0];
      for (const piece of pieces) {
        for (const id of piece[side]) {
          if (id !== NO_WORD) length++;
          if (id >= 0 && left[id]-- > 0) shared++;
        }
      }
      return shared && (2 * shared) / (length + counts.reduce((sum, count) => sum + count, 0));
    };
    return f1('words', this.wordCounts) + f1('pairs', this.pairCounts);
  }
}

const isWord = ({ kind }: Token): boolean => kind !== 'punctuation';

const stems = new Map<string, string>();

function cachedStem({ key, kind }: Token): string {
  if (kind !== 'word') return key;
  let stem = stems.get(key);
  if (stem === undefined) stems.set(key, (stem = stemOf(key)));
  return stem;
}
