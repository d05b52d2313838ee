import * as vscode from 'vscode';
import type { FilesState, FileSummary, FromPanel } from '../../server/protocol';
import type { Server } from '../connection/server';
import { setContextKey } from '../context-keys';
import { digestFile } from '../files/digest-file';
import { findFiles } from '../files/find-files';
import { messageOf } from '../messages';
import { WebviewHost } from './webview-host';

const SAVED_KEY = 'fileSummaries';

/** The File Summaries view: one line for each of a pile of files. It stays while the reader opens them. */
export class FilesView extends WebviewHost {
  private state: FilesState | undefined;
  private work: vscode.CancellationTokenSource | undefined;

  constructor(
    extensionUri: vscode.Uri,
    private readonly server: Server,
    private readonly memento: vscode.Memento,
  ) {
    super('salience.files', extensionUri);
    this.own({ dispose: () => this.work?.cancel() });
    void this.setState(memento.get<FilesState>(SAVED_KEY));
  }

  async summarize(chosen: readonly vscode.Uri[]): Promise<void> {
    this.work?.cancel();
    const work = (this.work = new vscode.CancellationTokenSource());
    const options = {
      location: vscode.ProgressLocation.Notification,
      title: 'Summarizing files',
      cancellable: true,
    };
    await vscode.window.withProgress(options, async (progress, cancelled) => {
      cancelled.onCancellationRequested(() => work.cancel());
      const uris = await findFiles(chosen, this.server, work.token);
      if (uris.length === 0) throw new Error('No documents were found there.');
      const files: FileSummary[] = [];
      const publish = async (isWorking: boolean): Promise<void> => {
        if (this.work === work) await this.setState({ kind: 'files', files, total: uris.length, isWorking });
      };
      await publish(true);
      await this.show();
      for (const uri of uris) {
        const file = await this.summarizeFile(uri, work.token);
        if (work.token.isCancellationRequested) break;
        files.push(file);
        progress.report({ message: `${files.length} of ${uris.length}`, increment: 100 / uris.length });
        await publish(true);
      }
      await publish(false);
    });
  }

  clear(): Promise<void> {
    this.work?.cancel();
    this.work = undefined;
    return this.setState(undefined);
  }

  protected receive(message: FromPanel): unknown {
    if (message.type === 'cancel') return this.work?.cancel();
    if (message.type === 'openFile')
      return vscode.commands.executeCommand('vscode.open', vscode.Uri.parse(message.uri), {
        preserveFocus: true,
      });
    return this.state && this.post({ type: 'state', state: this.state });
  }

  private async setState(state: FilesState | undefined): Promise<void> {
    this.state = state;
    if (state) this.post({ type: 'state', state });
    if (!state?.isWorking) void this.memento.update(SAVED_KEY, state);
    await setContextKey('hasFileSummaries', state !== undefined);
  }

  private async summarizeFile(uri: vscode.Uri, token: vscode.CancellationToken): Promise<FileSummary> {
    const file = { uri: uri.toString(), name: vscode.workspace.asRelativePath(uri) };
    try {
      const { status, summary, keySentences, notices } = await digestFile(
        uri,
        { length: 'line' },
        this.server,
        token,
      );
      const line = summary.at(0) ?? keySentences.at(0);
      if (!line) return { ...file, text: notices.join(' '), isProblem: true };
      return {
        ...file,
        status,
        heading: line.heading,
        speaker: line.speaker,
        text: line.text,
        isProblem: false,
      };
    } catch (error) {
      return { ...file, text: messageOf(error), isProblem: true };
    }
  }
}
