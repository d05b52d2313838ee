import { spawn } from 'node:child_process';
import path from 'node:path';
import * as lsp from 'vscode-languageserver/node';
import { DIST } from '../../scripts/paths';
import type { Ranking, Summary } from '../../server/protocol';
import type { Source } from '../../server/worker/jobs';
import { withChildren } from '../server/harness/processes';

const PROGRESS_TOKEN = 'benchmark';

/** The built language server, as an editor uses it. */
export class Server {
  /** When each report on a ranking's progress came. */
  readonly reportTimes: number[] = [];
  private readonly child = spawn(process.execPath, [path.join(DIST, 'server.js'), '--stdio'], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  private readonly connection = lsp.createMessageConnection(this.child.stdout, this.child.stdin);

  static async start(): Promise<Server> {
    const server = new Server();
    const { connection } = server;
    connection.onProgress(lsp.WorkDoneProgress.type, PROGRESS_TOKEN, ({ kind }) => {
      if (kind === 'report') server.reportTimes.push(performance.now());
    });
    connection.listen();
    const options = { processId: process.pid, capabilities: {}, initializationOptions: { device: 'cpu' } };
    await connection.sendRequest('initialize', options);
    await connection.sendNotification('initialized', {});
    return server;
  }

  /** The server's, then its workers'. */
  get pids(): number[] {
    return withChildren(this.child.pid!);
  }

  open(uri: string, source: Source): Promise<void> {
    return this.connection.sendNotification('textDocument/didOpen', {
      textDocument: { uri, version: 1, ...source },
    });
  }

  typeAtStart(uri: string, text: string): Promise<void> {
    return this.connection.sendNotification('textDocument/didChange', {
      textDocument: { uri, version: 2 },
      contentChanges: [{ range: lsp.Range.create(0, 0, 0, 0), text }],
    });
  }

  close(uri: string): Promise<void> {
    return this.connection.sendNotification('textDocument/didClose', { textDocument: { uri } });
  }

  rank(uri: string, token = lsp.CancellationToken.None): Promise<Ranking> {
    const params = { textDocument: { uri }, workDoneToken: PROGRESS_TOKEN };
    return this.connection.sendRequest('salience/rank', params, token);
  }

  summarize(uri: string): Promise<Summary> {
    return this.connection.sendRequest('salience/summarize', { textDocument: { uri } });
  }

  hover(uri: string): Promise<lsp.Hover | null> {
    const position = { line: 0, character: 40 };
    return this.connection.sendRequest('textDocument/hover', { textDocument: { uri }, position });
  }

  /** All that a server learns of an editor's crash: its pipes close. */
  abandon(): void {
    this.connection.dispose();
    this.child.stdin.destroy();
    this.child.stdout.destroy();
  }
}
