import * as vscode from 'vscode';
import type { Digest, DigestParams } from '../../server/protocol';
import type { Server } from '../connection/server';
import { fileNameOf } from '../messages';

/** Summarizes a file without opening it, unsaved changes included. Its errors are fit to show. */
export async function digestFile(
  uri: vscode.Uri,
  options: Pick<DigestParams, 'focus' | 'length'>,
  server: Server,
  token: vscode.CancellationToken,
): Promise<Digest> {
  const open = vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri.toString());
  const source = open ? { text: open.getText(), languageId: open.languageId } : await readSource(uri, server);
  return server.request('salience/digest', { ...source, ...options }, { token });
}

async function readSource(
  uri: vscode.Uri,
  server: Server,
): Promise<Pick<DigestParams, 'text' | 'languageId'>> {
  const { size, type } = await vscode.workspace.fs
    .stat(uri)
    .then(undefined, () => fail('The file cannot be found.'));
  if (type & vscode.FileType.Directory) fail('This is a folder, not a file.');
  const [{ languageId, refusal }] = await server.request('salience/inspectFiles', {
    files: [{ name: fileNameOf(uri), size }],
  });
  if (refusal) fail(refusal);
  const bytes = await vscode.workspace.fs.readFile(uri);
  const text = await vscode.workspace
    .decode(bytes, { uri })
    .then(undefined, () => fail('This is not a text file.'));
  return { text, languageId };
}

function fail(message: string): never {
  throw new Error(message);
}
