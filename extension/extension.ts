import * as vscode from 'vscode';
import { writerCommands } from './commands/choose-writer';
import { registerCommands, type Services } from './commands/command';
import { copyCommands } from './commands/copy-summary';
import { fileCommands } from './commands/files';
import { maintenanceCommands } from './commands/maintenance';
import { readingCommands } from './commands/reading';
import { summarizeCommands } from './commands/summarize';
import { Server } from './connection/server';
import { publishContextKeys } from './context-keys';
import { registerHover } from './editor/hover';
import { Painter } from './editor/painter';
import { FilesView } from './panel/files-view';
import { SummaryView } from './panel/summary-view';
import { StatusBar } from './status-bar';
import { registerSummarizeTool } from './summarize-tool';
import { CurrentDocument } from './tracking/current-document';
import { SavedChoices } from './tracking/saved-choices';
import { Tracker } from './tracking/tracker';

let runningServer: Server | undefined;

/** Only wires the parts together. No process starts until a document is to be summarized. */
export function activate({
  extensionUri,
  extensionPath,
  workspaceState,
  subscriptions,
}: vscode.ExtensionContext): void {
  const log = vscode.window.createOutputChannel('Salience', { log: true });
  const server = new Server(extensionPath, log);
  const tracker = new Tracker(server, new SavedChoices(workspaceState));
  const current = new CurrentDocument(tracker);
  const painter = new Painter(tracker);
  const summaryView = new SummaryView(extensionUri, current, server, painter);
  const filesView = new FilesView(extensionUri, server, workspaceState);
  const services: Services = { extensionUri, log, server, tracker, current, painter, summaryView, filesView };
  const commandGroups = [
    summarizeCommands,
    readingCommands,
    copyCommands,
    fileCommands,
    writerCommands,
    maintenanceCommands,
  ];

  runningServer = server;
  subscriptions.push(
    ...[filesView, summaryView, painter, current, tracker, server, log],
    ...commandGroups.flatMap((commandsOf) => registerCommands(commandsOf(services))),
    new StatusBar(current, server),
    publishContextKeys(current),
    registerHover(tracker, server),
    registerSummarizeTool(server),
  );
}

export async function deactivate(): Promise<void> {
  await runningServer?.shutDown();
}
