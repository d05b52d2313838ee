import { stemmer } from 'stemmer';
import type { Document, Token } from '../../document/document';
import { isFunctionWord } from '../grammar/english';

/** A document's tokens as terms: small numbers, one for all the inflections of a word. */
export class Terms {
  /** Each token's term, sentence after sentence. */
  readonly ofToken: Int32Array;
  /** Where each sentence begins in `ofToken`, and one entry more for the end. */
  readonly offsets: Int32Array;
  readonly counts: number[] = [];
  readonly firstSentence: number[] = [];
  /** Inverse sentence frequency; zero for punctuation and function words. */
  readonly weights: Float32Array;

  private readonly byKey = new Map<string, number>();
  private readonly byStem = new Map<string, number>();
  private readonly isContent: boolean[] = [];

  constructor({ sentences }: Document) {
    this.offsets = new Int32Array(sentences.length + 1);
    sentences.forEach(({ tokens }, index) => (this.offsets[index + 1] = this.offsets[index] + tokens.length));
    this.ofToken = new Int32Array(this.offsets[sentences.length]);

    const spread: number[] = [];
    const lastSentence: number[] = [];
    let place = 0;
    sentences.forEach(({ tokens }, index) => {
      for (const token of tokens) {
        const term = this.byKey.get(token.key) ?? this.add(token, index);
        this.ofToken[place++] = term;
        this.counts[term]++;
        if (lastSentence[term] !== index) spread[term] = (spread[term] ?? 0) + 1;
        lastSentence[term] = index;
      }
    });
    this.weights = Float32Array.from(spread, (inSentences, term) =>
      this.isContent[term] ? Math.log(1 + sentences.length / inSentences) : 0,
    );
  }

  inSentence(index: number): Int32Array {
    return this.ofToken.subarray(this.offsets[index], this.offsets[index + 1]);
  }

  /** The content terms among these token keys that the document uses. */
  find(keys: readonly string[]): Set<number> {
    const terms = keys.map((key) => this.byKey.get(key) ?? this.byStem.get(stemOf(key)));
    return new Set(terms.filter((term): term is number => term !== undefined && this.weights[term] > 0));
  }

  private add({ key, kind }: Token, sentence: number): number {
    const stem = stemOf(key);
    let term = this.byStem.get(stem);
    if (term === undefined) {
      term = this.counts.length;
      this.byStem.set(stem, term);
      this.counts.push(0);
      this.firstSentence.push(sentence);
      this.isContent.push(kind !== 'punctuation' && !isFunctionWord(key));
    }
    this.byKey.set(key, term);
    return term;
  }
}

export function stemOf(key: string): string {
  return /^[a-z]{4,30}$/.test(key) ? stemmer(key) : key;
}
