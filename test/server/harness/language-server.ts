import { spawn, type ChildProcess } from 'node:child_process';
import * as lsp from 'vscode-languageserver/node';
import { onTestFinished } from 'vitest';
import type { InitializationOptions, ParamsOf, Requests, ResultOf } from '../../../server/protocol';
import { CLI } from './command-line';
import { sandbox } from './sandbox';

export interface LanguageServer {
  readonly process: ChildProcess;
  readonly connection: lsp.MessageConnection;
  readonly capabilities: lsp.ServerCapabilities;
  /** Every notification so far. */
  readonly notifications: { readonly method: string; readonly params: unknown }[];
  open(uri: string, text: string, languageId?: string): Promise<{ uri: string }>;
  request<Method extends keyof Requests>(
    method: Method,
    params: ParamsOf<Method>,
    token?: lsp.CancellationToken,
  ): Promise<ResultOf<Method>>;
  hover(
    uri: string,
    line: number,
    character?: number,
  ): Promise<(lsp.Hover & { contents: lsp.MarkupContent }) | null>;
}

/** A server, by default `salience serve`, initialized, for the length of the current test. */
export async function startLanguageServer(
  options: InitializationOptions = {},
  command = [CLI, 'serve'],
): Promise<LanguageServer> {
  sandbox();
  const child = spawn(process.execPath, [...command, '--stdio'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const connection = lsp.createMessageConnection(child.stdout, child.stdin);
  const notifications: LanguageServer['notifications'] = [];
  connection.onNotification((method, params) => void notifications.push({ method, params }));
  connection.listen();
  onTestFinished(() => {
    connection.dispose();
    child.kill();
  });
  const { capabilities } = await connection.sendRequest<lsp.InitializeResult>('initialize', {
    processId: process.pid,
    rootUri: null,
    capabilities: {},
    initializationOptions: { device: 'cpu', ...options },
  });
  await connection.sendNotification('initialized', {});
  return {
    process: child,
    connection,
    capabilities,
    notifications,
    async open(uri, text, languageId = 'markdown') {
      await connection.sendNotification('textDocument/didOpen', {
        textDocument: { uri, text, languageId, version: 1 },
      });
      return { uri };
    },
    request: (method, params, token = lsp.CancellationToken.None) =>
      connection.sendRequest(method, params, token),
    hover: (uri, line, character = 0) =>
      connection.sendRequest('textDocument/hover', { textDocument: { uri }, position: { line, character } }),
  };
}
