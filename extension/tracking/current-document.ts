import * as vscode from 'vscode';
import { DisposableOwner } from '../disposable';
import type { TrackedDocument } from './tracked-document';
import type { Tracker } from './tracker';

/** The document that the panel and the status bar speak of. */
export class CurrentDocument extends DisposableOwner {
  private readonly changed = this.own(new vscode.EventEmitter<void>());
  /** Another document is current, or something about this one changed. */
  readonly onDidChange = this.changed.event;

  editor: vscode.TextEditor | undefined;

  constructor(private readonly tracker: Tracker) {
    super();
    this.own(vscode.window.onDidChangeActiveTextEditor(() => this.update()));
    this.own(vscode.window.onDidChangeVisibleTextEditors(() => this.update()));
    this.own(tracker.onDidChange(() => this.update()));
    this.update();
  }

  get tracked(): TrackedDocument | undefined {
    return this.tracker.get(this.editor?.document);
  }

  /** While a preview or the log has the focus, the last editor stays current for as long as it is in sight. */
  private update(): void {
    const { activeTextEditor: active, visibleTextEditors: visible } = vscode.window;
    const isLog = active?.document.uri.scheme === 'output' && !this.tracker.get(active.document);
    this.editor = active && !isLog ? active : visible.find((editor) => editor === this.editor);
    this.changed.fire();
  }
}
