import * as vscode from 'vscode';
import type { Server } from '../connection/server';

/** Says whether the writer is now there. It throws if the download fails or is cancelled. */
export async function downloadIfAgreed(name: string, server: Server): Promise<boolean> {
  const { megabytes, from, folder } = await cancellably(`Looking up ${name}`, (_, token) =>
    server.request('salience/offerDownload', { name }, { token }),
  );
  const detail =
    `It comes from ${from}, under its publisher's licence, and is kept in ${folder}.\n\n` +
    'It then works offline. Your documents are never sent.';
  const question = `Download ${name} (${megabytes} MB)?`;
  if (!(await vscode.window.showInformationMessage(question, { modal: true, detail }, 'Download')))
    return false;

  await cancellably(`Downloading ${name}`, (progress, token) => {
    let shown = 0;
    const onProgress = (_step: string, percentage = 0): void => {
      const message = `${Math.round((megabytes * percentage) / 100)} of ${megabytes} MB`;
      progress.report({ message, increment: percentage - shown });
      shown = percentage;
    };
    return server.request('salience/downloadWriter', { name }, { token, onProgress });
  });
  return true;
}

function cancellably<T>(
  title: string,
  work: (
    progress: vscode.Progress<{ message: string; increment: number }>,
    token: vscode.CancellationToken,
  ) => Promise<T>,
): Thenable<T> {
  const options = { title, location: vscode.ProgressLocation.Notification, cancellable: true };
  return vscode.window.withProgress(options, (progress, token) =>
    work(progress, token).catch((error: unknown) => {
      throw token.isCancellationRequested ? new vscode.CancellationError() : error;
    }),
  );
}
