import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { HighlightDensity, RankParams, SummarizeParams } from '../protocol';
import type { SummaryLine } from '../summary/summary';
import type { WorkerClient } from '../worker/client';
import type { JobOptions, RankResult, Source, WriteResult } from '../worker/jobs';

const HIGHLIGHT_SHARES: Readonly<Record<HighlightDensity, number>> = { low: 0.1, medium: 0.2, high: 0.35 };
const NEIGHBOUR_COUNT = 3;

export interface ScopedRanking extends RankResult {
  /** The sentences that touch the span that was asked about; without one, all of them. */
  readonly inScope: ReadonlySet<number>;
  readonly isFocused: boolean;
}

type Options<Params> = Omit<Params, 'textDocument'>;

/** One version of a text, with the last results that were given for it, which are what a hover explains. */
export class DocumentVersion {
  summaryLines: readonly SummaryLine[] = [];
  private ranked: ScopedRanking | undefined;
  private readonly retired = new AbortController();

  constructor(
    readonly document: TextDocument,
    private readonly worker: WorkerClient,
  ) {}

  async rank(
    { focus, span, density = 'medium' }: Options<RankParams>,
    job: JobOptions,
  ): Promise<ScopedRanking> {
    const details = {
      highlightShare: HIGHLIGHT_SHARES[density],
      neighbourCount: NEIGHBOUR_COUNT,
      withTopics: true,
    };
    const result = await this.worker.rank(
      { ...this.source(), focus, span, ...details },
      this.untilRetired(job),
    );
    const inScope = result.sentences.flatMap(({ start, end }, index) =>
      !span || (start < span.end && end > span.start) ? index : [],
    );
    this.ranked = { ...result, inScope: new Set(inScope), isFocused: Boolean(focus) };
    this.summaryLines = [];
    return this.ranked;
  }

  async lastRanking(job: JobOptions): Promise<ScopedRanking> {
    return this.ranked ?? this.rank({}, job);
  }

  async write(
    { focus, span, length = 'medium' }: Options<SummarizeParams>,
    job: JobOptions,
  ): Promise<WriteResult> {
    const written = await this.worker.write(
      { ...this.source(), focus, span, length },
      this.untilRetired(job),
    );
    // A section's one line is shown beside the summary, not in its place.
    if (length !== 'line') this.summaryLines = written.lines;
    return written;
  }

  /** Rejects the work under way with `reason`. */
  retire(reason: Error): void {
    this.retired.abort(reason);
  }

  private source(): Source {
    return { text: this.document.getText(), languageId: this.document.languageId };
  }

  private untilRetired({ signal, onProgress }: JobOptions): JobOptions {
    return { signal: AbortSignal.any([this.retired.signal, ...(signal ? [signal] : [])]), onProgress };
  }
}
