import type { Document, Span } from '../document/document';

/** A document's sentences, scored. Arrays are indexed like `document.sentences`. */
export interface Ranking {
  readonly document: Document;
  readonly graph: SentenceGraph;
  /** Where PageRank restarts; it sums to 1. */
  readonly restart: Float32Array;
  readonly damping: number;
  /** PageRank divided by the document's highest. */
  readonly scores: Float32Array;
  /** The terms that the reader focused on, as `Terms` numbers them. */
  readonly focus?: ReadonlySet<number>;
  /** What the reader should know about this result, in plain sentences. */
  readonly notices: readonly string[];
}

/** Undirected and sparse: edge `e` joins `from[e]` and `to[e]`, and `from[e] < to[e]`. */
export interface SentenceGraph {
  readonly size: number;
  readonly from: Int32Array;
  readonly to: Int32Array;
  /** The cosine of the two sentences' weighted words. */
  readonly overlap: Float32Array;
  /** What PageRank walks on. */
  readonly weight: Float32Array;
}

export type SummaryLength = 'short' | 'medium' | 'long';

export interface SummaryLine {
  readonly text: string;
  /** The sentences that it came from, the main one first. */
  readonly sources: readonly number[];
  /** It is a source sentence, word for word. */
  readonly quoted: boolean;
  /** Why its sources do not bear it out. Only a pretrained writer's line can have this. */
  readonly unsupported?: string;
  /** How much it drew on each sentence, strongest first, scaled to a highest of 1. */
  readonly attention: readonly { readonly sentence: number; readonly weight: number }[];
  /** The runs of source text that it copied. */
  readonly copied: readonly Span[];
}

export interface Topic {
  /** Its strongest words that occur in the document. */
  readonly words: readonly string[];
}
