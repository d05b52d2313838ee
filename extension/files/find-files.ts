import * as vscode from 'vscode';
import type { Server } from '../connection/server';
import { fileNameOf } from '../messages';

const SKIPPED_NAME = /^\.|^node_modules$/;

/** Each chosen file, and the prose files under each chosen folder, in the Explorer's order. */
export async function findFiles(
  chosen: readonly vscode.Uri[],
  server: Server,
  token: vscode.CancellationToken,
): Promise<vscode.Uri[]> {
  const files = new Map<string, vscode.Uri>();
  for (const uri of chosen) {
    const found = (await isFolder(uri)) ? await proseFilesUnder(uri, server, token) : [uri];
    for (const file of found) files.set(file.toString(), file);
  }
  return [...files.values()];
}

async function isFolder(uri: vscode.Uri): Promise<boolean> {
  // A file that is missing gets its message when it is read.
  return vscode.workspace.fs.stat(uri).then(
    ({ type }) => (type & vscode.FileType.Directory) !== 0,
    () => false,
  );
}

/** Not `workspace.findFiles`, which finds nothing in a virtual workspace without a search provider. */
async function proseFilesUnder(
  folder: vscode.Uri,
  server: Server,
  token: vscode.CancellationToken,
): Promise<vscode.Uri[]> {
  if (token.isCancellationRequested) throw new vscode.CancellationError();
  const entries = (await vscode.workspace.fs.readDirectory(folder))
    .filter(([name]) => !SKIPPED_NAME.test(name))
    .sort(([a], [b]) => a.localeCompare(b, undefined, { numeric: true }))
    .map(([name, type]) => ({ uri: vscode.Uri.joinPath(folder, name), type }));
  const found: vscode.Uri[] = [];
  // A linked folder has another type, and is left out: it could lead in a circle.
  for (const { uri } of entries.filter(({ type }) => type === vscode.FileType.Directory)) {
    found.push(...(await proseFilesUnder(uri, server, token)));
  }
  const files = entries.filter(({ type }) => type & vscode.FileType.File).map(({ uri }) => uri);
  const inspections = await server.request('salience/inspectFiles', {
    files: files.map((uri) => ({ name: fileNameOf(uri) })),
  });
  return [...found, ...files.filter((_, index) => inspections[index].isProse)];
}
