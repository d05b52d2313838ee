import type { Tensor } from '../model';
import type { Passage } from './passage';

/** The uses of a word that the writer predicts; the column after them is for the pair that it ends. */
const COUNTED_USES = 4;

/** How often each word, and whether each pair of words, has been written. */
export interface Said {
  readonly words: ReadonlyMap<number, number>;
  readonly pairs: ReadonlySet<number>;
}

export const NOTHING_SAID: Said = { words: new Map(), pairs: new Set() };

/** How many of an author's summary's words and pairs a line is expected to add to those already said. */
export class ExpectedContent {
  /** For each term, the chance that the summary holds it at least once, twice and so on. */
  private readonly wordChances = new Map<number, Float32Array>();

  constructor(
    private readonly passage: Passage,
    private readonly content: Tensor,
  ) {
    const uses = new Map<number, number>();
    for (const term of passage.terms) uses.set(term, (uses.get(term) ?? 0) + 1);
    passage.terms.forEach((term, place) => {
      const mean = this.wordChances.get(term) ?? new Float32Array(COUNTED_USES);
      for (let use = 0; use < COUNTED_USES; use++)
        mean[use] += this.chance(place, use) / (uses.get(term) ?? 1);
      this.wordChances.set(term, mean);
    });
  }

  /** The expected matches of these places, less `wordCost` for each word. */
  gain(places: readonly number[], said: Said, wordCost: number): number {
    const own = new Map<number, number>();
    let gain = 0;
    this.eachWord(places, (term, pair, place) => {
      const earlier = own.get(term) ?? said.words.get(term) ?? 0;
      own.set(term, earlier + 1);
      gain += (this.wordChances.get(term)?.[earlier] ?? 0) - wordCost;
      if (pair !== undefined && !said.pairs.has(pair)) gain += this.chance(place, COUNTED_USES);
    });
    return gain;
  }

  after(places: readonly number[], said: Said): Said {
    const [words, pairs] = [new Map(said.words), new Set(said.pairs)];
    this.eachWord(places, (term, pair) => {
      words.set(term, (words.get(term) ?? 0) + 1);
      if (pair !== undefined) pairs.add(pair);
    });
    return { words, pairs };
  }

  /** A word has a pair only where it follows the same word as in the source. */
  private eachWord(
    places: readonly number[],
    visit: (term: number, pair: number | undefined, place: number) => void,
  ): void {
    const { tokens, terms } = this.passage;
    let previous: number | undefined;
    places.forEach((place, index) => {
      if (places[index - 1] !== place - 1) previous = undefined;
      if (tokens[place].kind === 'punctuation') return;
      visit(terms[place], previous === undefined ? undefined : previous * 2 ** 24 + terms[place], place);
      previous = terms[place];
    });
  }

  private chance(place: number, column: number): number {
    return this.content.data[place * (COUNTED_USES + 1) + column];
  }
}
