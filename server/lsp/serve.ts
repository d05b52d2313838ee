import * as lsp from 'vscode-languageserver/node';
import { version } from '../../package.json';
import type { InitializationOptions, Notifications, Settings } from '../protocol';
import { WorkerClient, type WorkerSettings } from '../worker/client';
import { writerFolderOf } from '../worker/writers';
import { answerCustomRequests } from './custom-requests';
import { OpenDocuments } from './open-documents';
import { answerStandardRequests, SUMMARIZE_COMMAND } from './standard-requests';

/** Runs the language server on the transport that the process's arguments name: `--stdio` or `--node-ipc`. */
export function serve(): void {
  const connection = lsp.createConnection();
  const worker = new WorkerClient(workerSettings({}), {
    onLog: (message) => connection.console.info(message),
    onDeviceChange: ({ label, warning }) => {
      connection.console.info(`Running on ${label}. ${warning ?? ''}`.trim());
      void connection.sendNotification('salience/deviceChanged' satisfies keyof Notifications, {
        label,
        warning,
      });
    },
  });
  const documents = new OpenDocuments(connection, worker);

  connection.onInitialize(({ initializationOptions }): lsp.InitializeResult => {
    const options = (initializationOptions ?? {}) as InitializationOptions;
    worker.configure(workerSettings(options));
    answerCustomRequests(connection, documents, worker);
    answerStandardRequests(connection, documents, options.revealCommand);
    const commands = { codeActionProvider: true, executeCommandProvider: { commands: [SUMMARIZE_COMMAND] } };
    return {
      serverInfo: { name: 'salience', version },
      capabilities: {
        textDocumentSync: lsp.TextDocumentSyncKind.Incremental,
        hoverProvider: true,
        ...(!options.revealCommand && commands),
      },
    };
  });
  connection.onDidChangeConfiguration(({ settings }: { settings?: { salience?: Settings } | null }) => {
    if (settings?.salience) worker.configure(workerSettings(settings.salience));
  });
  process.on('exit', () => worker.dispose());
  connection.listen();
}

function workerSettings({ device, writer }: Settings): WorkerSettings {
  return {
    device: device === 'cpu' || device === 'gpu' ? device : 'auto',
    writerFolder: writerFolderOf(writer),
  };
}
