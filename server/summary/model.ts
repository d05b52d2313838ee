import type { TopicModel } from './topics/topic-model';
import type { Vocabulary } from './features/vocabulary';

export interface Tensor {
  readonly data: Float32Array | Int32Array;
  readonly dims: readonly number[];
}

/** One ONNX graph, on whichever device the runtime chose. */
export interface Network {
  run(inputs: Readonly<Record<string, Tensor>>): Promise<Record<string, Tensor>>;
}

/** Awaited between pieces of work. It lets the host breathe, and throws to cancel. */
export type Checkpoint = (fractionDone: number) => Promise<void>;

export interface Ranker {
  readonly vocabulary: Vocabulary;
  readonly damping: number;
  /** Tokens to one vector a sentence. */
  readonly words: Network;
  /** A window of those vectors to each sentence's prior and graph vector. */
  readonly sentences: Network;
}

export interface Writer {
  readonly vocabulary: Vocabulary;
  readonly topics: TopicModel | undefined;
  readonly reading: Reading;
  readonly search: Search;
  readonly encode: Network;
  readonly step: Network;
}

/** What a writer was trained to read. */
export interface Reading {
  /** The best-ranked sentences, or the document's first as in the papers. */
  readonly choice: 'best' | 'first';
  readonly sentences: number;
  readonly sentenceTokens: number;
  readonly tokens: number;
}

export interface Search {
  /** How many of the vocabulary's first words it can generate; the rest it can only copy. */
  readonly generatedWords: number;
  readonly beamSize: number;
  /** The exponent of the length penalty. */
  readonly alpha: number;
  readonly minTokens: number;
  readonly maxTokens: number;
  readonly covscoreWeight: number;
  /** Above zero, the search keeps to faithful trims and rewards the words that a summary is expected to hold. */
  readonly contentWeight: number;
}
