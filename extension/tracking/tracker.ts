import * as vscode from 'vscode';
import type { Server } from '../connection/server';
import { DisposableOwner } from '../disposable';
import { PROSE_LANGUAGES } from '../prose-languages';
import { onDidChangeSettings, readSetting } from '../settings';
import type { SavedChoices } from './saved-choices';
import { TrackedDocument } from './tracked-document';

/** Knows which documents Salience is on for, and tells them of edits and changed settings. */
export class Tracker extends DisposableOwner {
  private readonly changed = this.own(new vscode.EventEmitter<void>());
  /** Salience was turned on or off for a document, or its choices, activity or results changed. */
  readonly onDidChange = this.changed.event;

  private readonly tracked = new Map<vscode.TextDocument, TrackedDocument>();
  /** Turned off by hand, which `highlightAutomatically` must not undo. */
  private readonly dismissed = new WeakSet<vscode.TextDocument>();

  constructor(
    private readonly server: Server,
    private readonly saved: SavedChoices,
  ) {
    super();
    this.own(vscode.window.onDidChangeVisibleTextEditors(() => this.followVisibleEditors()));
    this.own(vscode.workspace.onDidCloseTextDocument((document) => this.closed(document)));
    this.own(
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (contentChanges.length > 0) this.get(document)?.edited(contentChanges);
      }),
    );
    this.own(server.onDidReset(() => this.invalidateAll()));
    this.own(onDidChangeSettings(['summaryLength', 'highlightDensity'], () => this.invalidateAll()));
    this.own(onDidChangeSettings(['highlightAutomatically'], () => this.applyAutomaticSetting()));
    this.followVisibleEditors();
  }

  get(document: vscode.TextDocument | undefined): TrackedDocument | undefined {
    return document && this.tracked.get(document);
  }

  find(uri: string): TrackedDocument | undefined {
    return [...this.tracked.values()].find(({ document }) => document.uri.toString() === uri);
  }

  /** The work starts with the result's `refresh`, so that choices can be made first. */
  turnOn(document: vscode.TextDocument): TrackedDocument {
    const tracked = this.get(document) ?? this.track(document);
    this.saved.set(document, tracked.choices);
    return tracked;
  }

  turnOff(document: vscode.TextDocument): void {
    this.dismissed.add(document);
    this.untrack(document);
  }

  override dispose(): void {
    for (const tracked of this.tracked.values()) tracked.dispose();
    super.dispose();
  }

  private track(document: vscode.TextDocument): TrackedDocument {
    const tracked: TrackedDocument = new TrackedDocument(document, this.server, () => {
      if (this.saved.has(document)) this.saved.set(document, tracked.choices);
      this.changed.fire();
    });
    tracked.choices = this.saved.get(document) ?? tracked.choices;
    this.tracked.set(document, tracked);
    return tracked;
  }

  private untrack(document: vscode.TextDocument): void {
    this.get(document)?.dispose();
    if (!this.tracked.delete(document)) return;
    this.saved.delete(document);
    void this.server.release(document);
    this.changed.fire();
  }

  private closed(document: vscode.TextDocument): void {
    if (document.isClosed) return this.untrack(document);
    // Only its language is changing, which it will have done by the time the server has let go.
    void this.server.release(document).then(() => {
      this.get(document)?.invalidate();
      this.applyAutomaticSetting();
    });
  }

  private followVisibleEditors(): void {
    for (const { document } of vscode.window.visibleTextEditors) {
      if (!this.get(document) && this.isWanted(document)) this.track(document);
      this.get(document)?.refreshIfShown();
    }
  }

  private applyAutomaticSetting(): void {
    for (const document of this.tracked.keys()) {
      if (!this.isWanted(document)) this.untrack(document);
    }
    this.followVisibleEditors();
  }

  private isWanted(document: vscode.TextDocument): boolean {
    if (this.saved.has(document)) return true;
    const isProse = PROSE_LANGUAGES.includes(document.languageId) && document.uri.scheme !== 'output';
    return isProse && !this.dismissed.has(document) && readSetting('highlightAutomatically', document);
  }

  private invalidateAll(): void {
    for (const tracked of this.tracked.values()) tracked.invalidate();
  }
}
