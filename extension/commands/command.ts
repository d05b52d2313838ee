import * as vscode from 'vscode';
import type { Server } from '../connection/server';
import type { Painter } from '../editor/painter';
import { messageOf, notify } from '../messages';
import type { FilesView } from '../panel/files-view';
import type { SummaryView } from '../panel/summary-view';
import type { CurrentDocument } from '../tracking/current-document';
import type { Tracker } from '../tracking/tracker';

/** The parts of the extension that commands work with. */
export interface Services {
  readonly extensionUri: vscode.Uri;
  readonly log: vscode.LogOutputChannel;
  readonly server: Server;
  readonly tracker: Tracker;
  readonly current: CurrentDocument;
  readonly painter: Painter;
  readonly summaryView: SummaryView;
  readonly filesView: FilesView;
}

/** Handlers by command id. */
export type Commands = Readonly<Record<string, (...parameters: never[]) => unknown>>;

/** What a handler throws is shown to the user. */
export function registerCommands(commands: Commands): vscode.Disposable[] {
  return Object.entries(commands).map(([id, handler]) =>
    vscode.commands.registerCommand(id, async (...parameters: never[]) => {
      try {
        await handler(...parameters);
      } catch (error) {
        if (!(error instanceof vscode.CancellationError)) notify('Warning', messageOf(error));
      }
    }),
  );
}
