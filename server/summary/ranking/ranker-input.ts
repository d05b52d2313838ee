import type { Document } from '../../document/document';
import { headingWords, sentenceFeatures } from '../features/sentence-features';
import type { SentenceGraph } from '../summary';
import type { Terms } from '../features/terms';
import { TOKEN_WIDTH, tokenFeatures } from '../features/token-features';
import type { Vocabulary } from '../features/vocabulary';

/** The ranker reads this much of a sentence. */
export const SENTENCE_TOKENS = 64;
const WINDOW_SENTENCES = 400;

/** All that the ranker sees of a document, in the product and in training. */
export interface RankerInput {
  /** Each sentence's rows of token features. */
  readonly tokens: readonly Int32Array[];
  readonly headings: Int32Array;
  readonly features: Float32Array;
  /** The sizes of the runs of sentences that its sentence encoder reads at a time. */
  readonly windows: readonly number[];
}

export function rankerInput(
  document: Document,
  terms: Terms,
  graph: SentenceGraph,
  vocabulary: Vocabulary,
): RankerInput {
  const rows = tokenFeatures(document, terms, vocabulary);
  return {
    tokens: document.sentences.map(({ tokens }, index) => {
      const start = terms.offsets[index];
      return rows.subarray(
        start * TOKEN_WIDTH,
        (start + Math.min(tokens.length, SENTENCE_TOKENS)) * TOKEN_WIDTH,
      );
    }),
    headings: headingWords(document, vocabulary),
    features: sentenceFeatures(document, terms, graph),
    windows: windowSizes(document),
  };
}

/** A window ends with a section where one ends in its second half. */
function windowSizes({ sentences }: Document): number[] {
  const sizes: number[] = [];
  let start = 0;
  while (sentences.length - start > WINDOW_SENTENCES) {
    let size = WINDOW_SENTENCES;
    const endsSection = (): boolean =>
      sentences[start + size - 1].section !== sentences[start + size].section;
    while (size > WINDOW_SENTENCES / 2 && !endsSection()) size--;
    sizes.push(size);
    start += size;
  }
  return [...sizes, sentences.length - start];
}
