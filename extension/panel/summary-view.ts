import * as vscode from 'vscode';
import type { DocumentState, FromPanel, PanelState, Ranking, Span } from '../../server/protocol';
import type { Server } from '../connection/server';
import type { Painter } from '../editor/painter';
import { reveal } from '../editor/reveal';
import { fileNameOf } from '../messages';
import { readSetting, writeSetting } from '../settings';
import type { CurrentDocument } from '../tracking/current-document';
import type { TrackedDocument } from '../tracking/tracked-document';
import { SectionLines } from './section-lines';
import { WebviewHost } from './webview-host';

/** Gathers a burst of changes, such as the moment without an editor between two tabs, into one drawing. */
const REDRAW_DELAY_MS = 40;

const COMMANDS: Partial<Record<FromPanel['type'], string>> = {
  summarize: 'salience.summarizeCurrentFile',
  summarizeClipboard: 'salience.summarizeClipboard',
  openSample: 'salience.openSample',
  chooseWriter: 'salience.chooseWriter',
  showLog: 'salience.showLog',
};

/** The Summary view: sends it the current document's results, and does what is clicked in it. */
export class SummaryView extends WebviewHost {
  private readonly sectionLines = new WeakMap<TrackedDocument, SectionLines>();
  private redraw: NodeJS.Timeout | undefined;

  constructor(
    extensionUri: vscode.Uri,
    private readonly current: CurrentDocument,
    private readonly server: Server,
    private readonly painter: Painter,
  ) {
    super('salience.summary', extensionUri);
    this.own(current.onDidChange(() => this.drawSoon()));
    this.own(vscode.window.onDidChangeTextEditorSelection(() => this.postCursor()));
    this.own({ dispose: () => clearTimeout(this.redraw) });
  }

  protected receive(message: FromPanel): unknown {
    const command = COMMANDS[message.type];
    if (command) return vscode.commands.executeCommand(command);
    if (message.type === 'ready') return this.draw();
    const { editor, tracked } = this.current;
    if (!editor || !tracked) return undefined;
    switch (message.type) {
      case 'refresh':
        if (this.server.hasGivenUp) return this.server.restart();
        return tracked.isStale ? tracked.refresh() : tracked.invalidate();
      case 'cancel':
        return tracked.cancel();
      case 'clearScope':
        return tracked.choose({ scope: undefined });
      case 'setFocus':
        return tracked.choose({ focus: message.focus.trim() });
      case 'setLength':
        return writeSetting('summaryLength', message.length);
      case 'reveal':
        return reveal(editor, tracked, message.place);
      case 'spotlight':
        return message.spotlight
          ? this.painter.showSpotlight(tracked, message.spotlight)
          : this.painter.clearSpotlight();
      case 'summarizeOutlineEntry':
        return this.sectionLinesOf(tracked).request(message.index);
      default:
        return undefined;
    }
  }

  protected override hidden(): void {
    this.painter.clearSpotlight();
  }

  private drawSoon(): void {
    this.redraw ??= setTimeout(() => {
      this.redraw = undefined;
      this.draw();
    }, REDRAW_DELAY_MS);
  }

  private draw(): void {
    this.post({ type: 'state', state: this.state() });
    this.postCursor();
  }

  private state(): PanelState {
    const { editor, tracked } = this.current;
    if (!tracked) return { kind: 'off', fileName: editor && fileNameOf(editor.document.uri) };
    const { document, activity, isStale, choices, summary, draft } = tracked;
    return {
      kind: 'document',
      uri: document.uri.toString(),
      fileName: fileNameOf(document.uri),
      activity,
      isStale,
      length: readSetting('summaryLength'),
      focus: choices.focus,
      scope: choices.scope?.label,
      ranking: tracked.ranking && withoutEditorParts(tracked.ranking),
      summary,
      draft,
      outline: this.sectionLinesOf(tracked).entries(),
    };
  }

  private postCursor(): void {
    const { editor, tracked } = this.current;
    if (!editor || !tracked?.ranking) return;
    const { keySentences, graph, version } = tracked.ranking;
    const cursor = editor.document.offsetAt(editor.selection.active);
    const isPassed = (span: Span): boolean =>
      (tracked.history.follow(span, version)?.start ?? Infinity) <= cursor;
    this.post({
      type: 'cursor',
      keySentence: keySentences.findLastIndex(isPassed),
      graphNode: graph.findLastIndex(isPassed),
    });
  }

  private sectionLinesOf(tracked: TrackedDocument): SectionLines {
    const lines =
      this.sectionLines.get(tracked) ?? new SectionLines(tracked, this.server, () => this.drawSoon());
    this.sectionLines.set(tracked, lines);
    return lines;
  }
}

function withoutEditorParts({ highlights, sections, ...rest }: Ranking): DocumentState['ranking'] {
  return rest;
}
