/** What can be asked of the worker, and what it answers. All of it is plain data. */
import type { Section, Span } from '../document/document';
import type { Provider } from '../runtime/providers';
import type { SummaryLength, SummaryLine, Topic } from '../summary/summary';

export interface Source {
  readonly text: string;
  readonly languageId: string;
}

/** A text, and the interest to take in it. The worker ranks a text once, whatever the interest. */
export interface Subject extends Source {
  /** A few words; PageRank restarts from the sentences that match them. */
  readonly focus?: string;
  /** A selection or a section. Indices still count the whole document's sentences. */
  readonly span?: Span;
}

export interface RankRequest extends Subject {
  /** By default it grows with the number of sentences, from 3 to 12. */
  readonly keySentenceCount?: number;
  /** The share of sentences to highlight, from 0 to 1. Without it, `levels` is empty. */
  readonly highlightShare?: number;
  /** How many neighbours to list for each sentence. Without it, `neighbours` is empty. */
  readonly neighbourCount?: number;
  /** Without it, `topics` is empty. */
  readonly withTopics?: boolean;
}

/** `scores`, `ranks`, `levels` and `neighbours` are indexed like `sentences`. */
export interface RankResult {
  readonly title: string | undefined;
  readonly status: string | undefined;
  readonly sections: readonly Section[];
  readonly sentences: readonly RankedSentence[];
  /** PageRank divided by the document's highest. */
  readonly scores: Float32Array;
  /** 1 for the best sentence. Ties go to the earlier one. */
  readonly ranks: Int32Array;
  /** 0 for no highlight, up to 3 for the strongest. */
  readonly levels: Uint8Array;
  /** In document order. */
  readonly keySentences: readonly number[];
  /** Strongest first. */
  readonly neighbours: readonly (readonly number[])[];
  readonly topics: readonly Topic[];
  readonly notices: readonly string[];
  readonly device: Provider;
}

export interface RankedSentence extends Span {
  readonly text: string;
  /** An index into `sections`. */
  readonly section: number;
  readonly speaker: string | undefined;
}

export interface WriteRequest extends Subject {
  /** `line` is a one-line summary. */
  readonly length: SummaryLength | 'line';
}

export interface WriteResult {
  readonly lines: readonly SummaryLine[];
  readonly device: Provider;
  /** The name or folder of the writer that wrote the lines, unless that is the bundled one. */
  readonly writer?: string;
  /** Why the bundled writer stood in for the chosen one. It is fit to show. */
  readonly writerFailure?: string;
}

export interface Progress {
  readonly phase: 'reading' | 'ranking' | 'writing' | 'downloading';
  /** Of this phase, from 0 to 1. */
  readonly fraction: number;
  /** A pretrained writer's sentences so far, unchecked. */
  readonly draft?: readonly string[];
}

export interface JobOptions {
  /** Aborting rejects the job at once with the signal's reason, and stops its work. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/**
 * - `unreadable`: the text is refused.
 * - `model`: a model, or ONNX Runtime itself, cannot be loaded.
 * - `gpu-load`, `gpu-run`: a GPU provider threw. The client handles these by moving to the CPU.
 * - `download`: the hub cannot be reached, or has no such writer.
 * - `crash`: the worker died on this job, and so did its replacement.
 * - `internal`: a bug.
 */
export type FailureKind = 'unreadable' | 'model' | 'gpu-load' | 'gpu-run' | 'download' | 'crash' | 'internal';

/** Its message is fit to show to the user. */
export class JobError extends Error {
  constructor(
    readonly kind: FailureKind,
    message: string,
  ) {
    super(message);
  }
}
