import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import * as lsp from 'vscode-languageclient/node';
import type { Device, Draft, InitializationOptions, Notifications, Settings } from '../../server/protocol';

export interface ConnectionOptions {
  readonly extensionPath: string;
  readonly log: vscode.LogOutputChannel;
  readonly initializationOptions: InitializationOptions;
  readonly onDeviceChange: (device: Device) => void;
  readonly onCrash: () => void;
}

export interface RequestOptions {
  /** An open document that the server must have, as it is now, to answer. */
  readonly document?: vscode.TextDocument;
  readonly token?: vscode.CancellationToken;
  readonly onProgress?: (step: string, percentage: number | undefined) => void;
  /** Needs `onProgress`. */
  readonly onDraft?: (lines: readonly string[]) => void;
}

/**
 * One run of the server process. It is sent a document only when asked about it, so files that
 * Salience is off for never leave the editor, and keystrokes cost nothing.
 */
export class Connection {
  private readonly client: lsp.LanguageClient;
  private readonly started: Promise<void>;
  private readonly sentVersions = new Map<vscode.TextDocument, number>();
  private readonly draftListeners = new Map<Draft['workDoneToken'], RequestOptions['onDraft']>();

  constructor({ extensionPath, log, initializationOptions, onDeviceChange, onCrash }: ConnectionOptions) {
    const module = vscode.Uri.joinPath(vscode.Uri.file(extensionPath), 'dist', 'server.js').fsPath;
    this.client = new QuietClient(
      'salience',
      'Salience',
      { module, transport: lsp.TransportKind.ipc, options: { cwd: extensionPath } },
      {
        outputChannel: log,
        revealOutputChannelOn: lsp.RevealOutputChannelOn.Never,
        initializationOptions,
        initializationFailedHandler: () => false,
        errorHandler: {
          error: () => ({ action: lsp.ErrorAction.Continue, handled: true }),
          closed: () => {
            onCrash();
            return {
              action: lsp.CloseAction.DoNotRestart,
              handled: true,
              message: 'The server stopped unexpectedly.',
            };
          },
        },
      },
    );
    this.client.onNotification('salience/deviceChanged' satisfies keyof Notifications, onDeviceChange);
    this.client.onNotification('salience/draft' satisfies keyof Notifications, (draft: Draft) =>
      this.draftListeners.get(draft.workDoneToken)?.(draft.lines),
    );
    this.started = this.client.start();
  }

  async request<Result>(
    method: string,
    params: object,
    { document, token, onProgress, onDraft }: RequestOptions,
  ): Promise<Result> {
    await this.started;
    if (document) await this.send(document);
    const workDoneToken = onProgress && randomUUID();
    const listener =
      workDoneToken &&
      this.client.onProgress(lsp.WorkDoneProgress.type, workDoneToken, (progress) => {
        if (progress.kind === 'report') onProgress(progress.message ?? '', progress.percentage);
      });
    if (workDoneToken) this.draftListeners.set(workDoneToken, onDraft);
    try {
      const message = { ...params, workDoneToken };
      return await (token
        ? this.client.sendRequest<Result>(method, message, token)
        : this.client.sendRequest<Result>(method, message));
    } finally {
      listener?.dispose();
      if (workDoneToken) this.draftListeners.delete(workDoneToken);
    }
  }

  async configure(salience: Settings): Promise<void> {
    await this.started;
    await this.client.sendNotification(lsp.DidChangeConfigurationNotification.type, {
      settings: { salience },
    });
  }

  async release(document: vscode.TextDocument): Promise<void> {
    if (!this.sentVersions.delete(document)) return;
    const textDocument = { uri: document.uri.toString() };
    await this.client.sendNotification(lsp.DidCloseTextDocumentNotification.type, { textDocument });
  }

  async stop(): Promise<void> {
    await this.started;
    await this.client.dispose();
  }

  private async send(document: vscode.TextDocument): Promise<void> {
    const { version, languageId } = document;
    const sentVersion = this.sentVersions.get(document);
    if (sentVersion === version) return;
    this.sentVersions.set(document, version);
    const uri = document.uri.toString();
    const text = document.getText();
    if (sentVersion === undefined) {
      const textDocument = { uri, version, languageId, text };
      await this.client.sendNotification(lsp.DidOpenTextDocumentNotification.type, { textDocument });
    } else {
      const change = { textDocument: { uri, version }, contentChanges: [{ text }] };
      await this.client.sendNotification(lsp.DidChangeTextDocumentNotification.type, change);
    }
  }
}

/** The library raises several notifications for one failure. They go to the log, and `Server` raises one. */
class QuietClient extends lsp.LanguageClient {
  override error(message: string, data?: unknown): void {
    super.error(message, data, false);
  }
}
