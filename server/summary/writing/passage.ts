import type { Document, Token } from '../../document/document';
import { candidates } from '../ranking/key-sentences';
import type { Reading, Tensor } from '../model';
import { isErrand, isListEntry, isStatement, needsPrevious } from '../grammar/standing';
import type { Ranking } from '../summary';
import { Terms } from '../features/terms';
import { TOKEN_WIDTH, tokenFeatures } from '../features/token-features';
import type { Vocabulary } from '../features/vocabulary';

/** A sentence that scores below this share of the best is not worth the writer's time. */
const LEAST_SCORE = 0.02;
/** An item of a list needs more, since it often means little without the list's lead-in. */
const LEAST_ITEM_SCORE = 0.3;

/** The sentences that a writer reads, in document order. A *place* is an index into `tokens`. */
export interface Passage {
  readonly document: Document;
  readonly sentences: readonly PassageSentence[];
  readonly tokens: readonly Token[];
  /** For each place, an index into `sentences`. */
  readonly sentenceAt: readonly number[];
  readonly terms: readonly number[];
  /** The terms that no line may lose. */
  readonly focus?: ReadonlySet<number>;
  /** For each place, the first with the same key. */
  readonly spellings: readonly number[];
  /** Rows of `TOKEN_WIDTH`. */
  readonly features: Int32Array;
}

export interface PassageSentence {
  /** In the document. */
  readonly index: number;
  /** Its first place, and how many of its tokens are read. */
  readonly start: number;
  readonly length: number;
  readonly score: number;
}

export function choosePassage(ranking: Ranking, reading: Reading, vocabulary: Vocabulary): Passage {
  const { document, scores, focus } = ranking;
  const preferred = reading.choice === 'best' ? bestStatements(ranking, reading) : firstSentences(ranking);
  const lengths = new Map<number, number>();
  let room = reading.tokens;
  for (const index of preferred.slice(0, reading.sentences)) {
    const length = Math.min(document.sentences[index].tokens.length, reading.sentenceTokens);
    const read = reading.choice === 'first' ? Math.min(length, room) : length;
    if (read === 0 || read > room) continue;
    lengths.set(index, read);
    room -= read;
  }

  const terms = new Terms(document);
  const rows = tokenFeatures(document, terms, vocabulary);
  const passage = {
    sentences: [] as PassageSentence[],
    tokens: [] as Token[],
    sentenceAt: [] as number[],
    terms: [] as number[],
  };
  const features = new Int32Array((reading.tokens - room) * TOKEN_WIDTH);
  for (const [index, length] of [...lengths].sort(([a], [b]) => a - b)) {
    const [start, offset] = [passage.tokens.length, terms.offsets[index]];
    features.set(rows.subarray(offset * TOKEN_WIDTH, (offset + length) * TOKEN_WIDTH), start * TOKEN_WIDTH);
    passage.tokens.push(...document.sentences[index].tokens.slice(0, length));
    passage.terms.push(...terms.inSentence(index).subarray(0, length));
    passage.sentenceAt.push(...new Array<number>(length).fill(passage.sentences.length));
    passage.sentences.push({ index, start, length, score: scores[index] });
  }
  const keys = passage.tokens.map(({ key }) => key);
  return { ...passage, document, focus, features, spellings: keys.map((key) => keys.indexOf(key)) };
}

/** The inputs of a writer's encode graph. `grid` and `cells` lead from places to padded sentences and back. */
export function encoderInputs(passage: Passage, topics: Float32Array): Record<string, Tensor> {
  const { sentences, sentenceAt } = passage;
  const [count, places] = [sentences.length, sentenceAt.length];
  const steps = Math.max(...sentences.map(({ length }) => length));
  const cells = Int32Array.from(sentenceAt, (own, place) => (place - sentences[own].start) * count + own);
  const grid = new Int32Array(steps * count);
  const membership = new Float32Array(count * places);
  cells.forEach((cell, place) => {
    grid[cell] = place;
    membership[sentenceAt[place] * places + place] = 1;
  });
  return {
    tokens: { data: passage.features, dims: [1, places, TOKEN_WIDTH] },
    membership: { data: membership, dims: [1, count, places] },
    scores: { data: Float32Array.from(sentences, ({ score }) => score), dims: [1, count] },
    topics: { data: topics, dims: [1, topics.length] },
    grid: { data: grid, dims: [steps, count] },
    cells: { data: cells, dims: [places] },
    lengths: { data: Int32Array.from(sentences, ({ length }) => length), dims: [count] },
  };
}

/** Whole statements, best first. One that leans back comes only with the sentence that it leans on. */
function bestStatements(ranking: Ranking, reading: Reading): number[] {
  const { document, scores } = ranking;
  const whole = candidates(ranking, 4 * reading.sentences).filter((index) => {
    const sentence = document.sentences[index];
    return sentence.tokens.length <= reading.sentenceTokens && isStatement(sentence);
  });
  // An errand or an entry leads the ranking only where the reader asked for it, or there is nothing else.
  const best = whole
    .filter((index) => !isErrand(document, index) || isErrand(document, whole[0]))
    .filter((index) => !isListEntry(document, index) || isListEntry(document, whole[0]))
    .filter((index, rank) => rank === 0 || !document.sentences[index].text.endsWith(':'));
  const strong = best.filter((index) => {
    const least = document.sentences[index].block === 'item' ? LEAST_ITEM_SCORE : LEAST_SCORE;
    return scores[index] >= least * scores[best[0]];
  });
  const isSupported = (index: number): boolean =>
    !needsPrevious(document, index) ||
    (strong.slice(0, reading.sentences).includes(index - 1) && isSupported(index - 1));
  return strong.filter(isSupported);
}

function firstSentences({ scores }: Ranking): number[] {
  return [...scores.keys()].filter((index) => scores[index] > 0);
}
