import * as vscode from 'vscode';
import type { Hover } from 'vscode-languageclient';
import type { Device, ParamsOf, Requests, ResultOf } from '../../server/protocol';
import { DisposableOwner } from '../disposable';
import { messageOf, notify } from '../messages';
import { onDidChangeSettings, serverSettings } from '../settings';
import { Connection, type RequestOptions } from './connection';

/** The command that links in hovers run. */
export const REVEAL_COMMAND = '_salience.reveal';

const CRASH_LIMIT = 3;
const CRASH_MEMORY_MS = 3 * 60_000;
const GAVE_UP = "Salience's server keeps stopping, so it was not restarted.";

/** The language server: started by the first request, and replaced when it dies. */
export class Server extends DisposableOwner {
  private readonly deviceChanged = this.own(new vscode.EventEmitter<void>());
  readonly onDidChangeDevice = this.deviceChanged.event;
  private readonly reset = this.own(new vscode.EventEmitter<void>());
  /** The process or its settings changed, so earlier answers should be asked for again. */
  readonly onDidReset = this.reset.event;

  device: Device | undefined;
  private connection: Connection | undefined;
  private crashTimes: number[] = [];
  private isShutDown = false;

  constructor(
    private readonly extensionPath: string,
    private readonly log: vscode.LogOutputChannel,
  ) {
    super();
    this.own(
      onDidChangeSettings(['device', 'writer'], () => {
        void this.logFailure(this.connection?.configure(serverSettings())).then(() => this.reset.fire());
      }),
    );
  }

  get hasGivenUp(): boolean {
    return this.crashTimes.length >= CRASH_LIMIT;
  }

  request<Method extends keyof Requests>(
    method: Method,
    params: ParamsOf<Method>,
    options: RequestOptions = {},
  ): Promise<ResultOf<Method>> {
    return this.send(method, params, options);
  }

  hover(
    document: vscode.TextDocument,
    { line, character }: vscode.Position,
    token: vscode.CancellationToken,
  ): Promise<Hover | null> {
    const params = { textDocument: { uri: document.uri.toString() }, position: { line, character } };
    return this.send('textDocument/hover', params, { document, token });
  }

  /** Lets the server forget a document. */
  release(document: vscode.TextDocument): Promise<void> {
    return this.logFailure(this.connection?.release(document));
  }

  async restart(): Promise<void> {
    this.crashTimes = [];
    const stopped = this.disconnect();
    this.reset.fire();
    await stopped;
  }

  shutDown(): Promise<void> {
    this.isShutDown = true;
    return this.disconnect();
  }

  private async send<Result>(method: string, params: object, options: RequestOptions): Promise<Result> {
    for (;;) {
      if (this.isShutDown || options.token?.isCancellationRequested) throw new vscode.CancellationError();
      if (this.hasGivenUp) throw new Error(GAVE_UP);
      const connection = (this.connection ??= this.connect());
      try {
        return await connection.request<Result>(method, params, options);
      } catch (error) {
        // A request that was lost with its process is put to the next one.
        if (connection === this.connection) throw error;
      }
    }
  }

  private connect(): Connection {
    this.log.info('Starting the server.');
    const connection: Connection = new Connection({
      extensionPath: this.extensionPath,
      log: this.log,
      initializationOptions: { ...serverSettings(), revealCommand: REVEAL_COMMAND },
      onDeviceChange: (device) => this.setDevice(device),
      onCrash: () => connection === this.connection && this.recover(),
    });
    return connection;
  }

  private disconnect(): Promise<void> {
    const stopped = this.connection?.stop();
    this.connection = undefined;
    this.setDevice(undefined);
    return this.logFailure(stopped);
  }

  private recover(): void {
    this.connection = undefined;
    const now = Date.now();
    this.crashTimes = [...this.crashTimes.filter((time) => now - time < CRASH_MEMORY_MS), now];
    const showLog = { 'Show Log': 'salience.showLog' };
    if (this.hasGivenUp) {
      notify('Error', GAVE_UP, { 'Restart Server': 'salience.restartServer', ...showLog });
    } else if (this.crashTimes.length === 1 && this.device) {
      // One that never came up is not said to be back: it either works next time or ends in the error above.
      notify('Warning', "Salience's server stopped unexpectedly and was restarted.", showLog);
    }
    this.setDevice(undefined);
    this.reset.fire();
  }

  private setDevice(device: Device | undefined): void {
    if (device?.warning && device.warning !== this.device?.warning) {
      notify('Warning', device.warning, { 'Show Diagnostics': 'salience.showDiagnostics' });
    }
    this.device = device;
    this.deviceChanged.fire();
  }

  private async logFailure(work: Promise<void> | undefined): Promise<void> {
    await work?.catch((error: unknown) => this.log.warn(messageOf(error)));
  }
}
