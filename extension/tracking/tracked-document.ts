import * as vscode from 'vscode';
import type { Activity, DocumentParams, Place, Ranking, Span, Summary } from '../../server/protocol';
import type { Server } from '../connection/server';
import { messageOf } from '../messages';
import { readSetting } from '../settings';
import { EditHistory } from './edit-history';

const TYPING_PAUSE_MS = 700;

/** What the reader has asked of a document. */
export interface Choices {
  readonly focus: string;
  readonly isFocusMode: boolean;
  /** The selection or section to summarize in place of the whole. */
  readonly scope?: Scope;
}

export interface Scope extends Place {
  readonly label: string;
}

/** A document that Salience is on for, with results that it keeps up to date. */
export class TrackedDocument {
  readonly history: EditHistory;
  choices: Choices = { focus: '', isFocusMode: false };
  activity: Activity = { kind: 'idle' };
  /** These two outlive an edit, so that nothing flickers; `history` says where their spans are now. */
  ranking: Ranking | undefined;
  summary: Summary | undefined;
  /** A pretrained writer's sentences so far. */
  draft: readonly string[] | undefined;
  isStale = true;

  private work: vscode.CancellationTokenSource | undefined;
  private finished: Promise<void> = Promise.resolve();
  private pause: NodeJS.Timeout | undefined;

  constructor(
    readonly document: vscode.TextDocument,
    private readonly server: Server,
    private readonly onChange: () => void,
  ) {
    this.history = new EditHistory(document.version);
  }

  /** Where the key sentences are now. */
  get keySpans(): Span[] {
    return this.ranking ? this.history.followAll(this.ranking.keySentences, this.ranking.version) : [];
  }

  choose(choices: Partial<Choices>): void {
    const { focus, scope } = this.choices;
    this.choices = { ...this.choices, ...choices };
    if (this.choices.focus === focus && this.choices.scope === scope) this.onChange();
    else this.invalidate();
  }

  edited(changes: readonly vscode.TextDocumentContentChangeEvent[]): void {
    this.history.record(this.document.version, changes);
    this.markStale();
    this.pause = setTimeout(() => this.refreshIfShown(), TYPING_PAUSE_MS);
  }

  invalidate(): void {
    this.markStale();
    this.refreshIfShown();
  }

  /** Work on a hidden document waits until it is shown. After a failure or Cancel it waits to be asked. */
  refreshIfShown(): void {
    const isShown = vscode.window.visibleTextEditors.some((editor) => editor.document === this.document);
    if (isShown && this.activity.kind === 'idle') void this.refresh();
  }

  /** Resolves when the work has ended, in whatever way: `activity` tells. */
  refresh(): Promise<void> {
    if (this.isStale && !this.work) {
      clearTimeout(this.pause);
      this.work = new vscode.CancellationTokenSource();
      this.finished = this.compute(this.work.token);
    }
    return this.finished;
  }

  cancel(): void {
    if (this.work) this.settle({ kind: 'cancelled' });
  }

  dispose(): void {
    this.stopWork();
  }

  private async compute(token: vscode.CancellationToken): Promise<void> {
    const onProgress = (step: string, percentage?: number): void => {
      if (token.isCancellationRequested) return;
      this.activity = { kind: 'working', step, percentage };
      this.onChange();
    };
    const onDraft = (lines: readonly string[]): void => {
      if (token.isCancellationRequested || lines.length === 0) return;
      this.draft = lines;
      this.onChange();
    };
    const options = { document: this.document, token, onProgress, onDraft };
    const params = this.currentParams();
    try {
      onProgress('Reading');
      const ranking = await this.server.request(
        'salience/rank',
        { ...params, density: readSetting('highlightDensity') },
        options,
      );
      if (token.isCancellationRequested) return;
      this.ranking = ranking;
      onProgress('Writing');
      const summary = await this.server.request(
        'salience/summarize',
        { ...params, length: readSetting('summaryLength') },
        options,
      );
      if (token.isCancellationRequested) return;
      this.summary = summary;
      this.isStale = false;
      this.history.forgetBefore(summary.version);
      this.settle({ kind: 'idle' });
    } catch (error) {
      if (!token.isCancellationRequested) this.settle({ kind: 'failed', message: messageOf(error) });
    }
  }

  /** Also brings the scope up to this version, and drops it if its text is gone. */
  private currentParams(): DocumentParams {
    const { focus, scope } = this.choices;
    const moved = scope && this.history.follow(scope, scope.version);
    this.choices = { ...this.choices, scope: moved && { ...moved, version: this.document.version } };
    const span = moved && { start: moved.start, end: moved.end };
    return { textDocument: { uri: this.document.uri.toString() }, focus, span };
  }

  private markStale(): void {
    this.isStale = true;
    this.settle({ kind: 'idle' });
  }

  private settle(activity: Activity): void {
    this.stopWork();
    this.activity = activity;
    this.draft = undefined;
    this.onChange();
  }

  private stopWork(): void {
    clearTimeout(this.pause);
    this.work?.cancel();
    this.work = undefined;
  }
}
