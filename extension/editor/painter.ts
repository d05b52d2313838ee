import * as vscode from 'vscode';
import type { Spotlight } from '../../server/protocol';
import { DisposableOwner } from '../disposable';
import type { TrackedDocument } from '../tracking/tracked-document';
import type { Tracker } from '../tracking/tracker';
import { DECORATION_STYLES } from './decoration-styles';
import { layersOf, type Layers } from './layers';
import { rangeOf, textLengthOf } from './ranges';

/** Paints highlights, focus mode and the spotlight in every visible editor. */
export class Painter extends DisposableOwner {
  private readonly types = Object.entries(DECORATION_STYLES).map(([layer, style]) => ({
    layer: layer as keyof Layers,
    type: this.own(
      vscode.window.createTextEditorDecorationType({
        ...style,
        rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
      }),
    ),
  }));
  private lit: { readonly tracked: TrackedDocument; readonly spotlight: Spotlight } | undefined;
  /** What each editor was last painted from. While that holds, VS Code moves the paint along with typing. */
  private readonly painted = new WeakMap<vscode.TextEditor, readonly unknown[]>();

  constructor(private readonly tracker: Tracker) {
    super();
    this.own(tracker.onDidChange(() => this.paintChanged()));
    this.own(vscode.window.onDidChangeVisibleTextEditors(() => this.paintChanged()));
    this.own(vscode.workspace.onDidChangeTextDocument((event) => this.edited(event)));
    this.own(
      vscode.window.onDidChangeTextEditorSelection(({ kind }) => {
        const { Keyboard, Mouse } = vscode.TextEditorSelectionChangeKind;
        if (kind === Keyboard || kind === Mouse) this.clearSpotlight();
      }),
    );
  }

  /** Lasts until it is replaced or cleared, or the reader moves the cursor. */
  showSpotlight(tracked: TrackedDocument, spotlight: Spotlight): void {
    this.lit = { tracked, spotlight };
    this.paintChanged();
  }

  clearSpotlight(): void {
    this.lit = undefined;
    this.paintChanged();
  }

  /** VS Code would leave a replaced sentence's paint on the text that took its place. */
  private edited({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    if (!this.tracker.get(document) || !contentChanges.some((change) => change.rangeLength > 1)) return;
    for (const editor of vscode.window.visibleTextEditors) {
      if (editor.document === document) this.painted.delete(editor);
    }
    this.paintChanged();
  }

  private paintChanged(): void {
    for (const editor of vscode.window.visibleTextEditors) {
      const tracked = this.tracker.get(editor.document);
      const spotlight = this.lit?.tracked === tracked ? this.lit?.spotlight : undefined;
      const inputs = [tracked?.ranking, tracked?.choices.isFocusMode, spotlight];
      if (inputs.every((input, index) => input === this.painted.get(editor)?.[index])) continue;
      this.painted.set(editor, inputs);
      const layers = tracked && layersNow(tracked, spotlight);
      for (const { layer, type } of this.types) {
        editor.setDecorations(type, layers?.[layer].map((span) => rangeOf(editor.document, span)) ?? []);
      }
    }
  }
}

function layersNow({ document, history, ranking, choices }: TrackedDocument, spotlight?: Spotlight): Layers {
  return layersOf({
    textLength: textLengthOf(document),
    highlights: ranking ? history.followAll(ranking.highlights, ranking.version) : [],
    isFocusMode: choices.isFocusMode,
    litSentences: spotlight ? history.followAll(spotlight.sentences, spotlight.version) : [],
    copied: spotlight ? history.followAll(spotlight.copied, spotlight.version) : [],
  });
}
