import * as vscode from 'vscode';
import type { Server } from '../connection/server';
import { fileNameOf } from '../messages';
import type { CurrentDocument } from '../tracking/current-document';

const SOURCE_WAIT_MS = 10_000;

/** The editor that a command is meant for. It throws a message for the user if there is none. */
export async function targetEditor(current: CurrentDocument, server: Server): Promise<vscode.TextEditor> {
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  const editor = vscode.window.activeTextEditor;
  if (editor) return editor;
  if (input instanceof vscode.TabInputWebview && input.viewType.endsWith('markdown.preview'))
    return editorShownBy('markdown.showSource');
  // A PDF, a binary file, or text in a custom editor.
  if (input instanceof vscode.TabInputText || input instanceof vscode.TabInputCustom)
    return showAsText(input.uri, server);
  if (input instanceof vscode.TabInputNotebook) return editorShownBy('notebook.cell.edit');
  if (current.editor) return current.editor;
  throw new Error('Open a document to summarize.');
}

/** A preview or a rendered cell has no editor until a command shows one, which may come after its return. */
function editorShownBy(command: string): Promise<vscode.TextEditor> {
  return new Promise((resolve, reject) => {
    const listener = vscode.window.onDidChangeActiveTextEditor((editor) => {
      if (!editor) return;
      listener.dispose();
      resolve(editor);
    });
    const giveUp = (): void => {
      listener.dispose();
      reject(new Error('The text behind this view could not be opened.'));
    };
    vscode.commands.executeCommand(command).then(() => setTimeout(giveUp, SOURCE_WAIT_MS), giveUp);
  });
}

async function showAsText(uri: vscode.Uri, server: Server): Promise<vscode.TextEditor> {
  const name = fileNameOf(uri);
  const { size } = await Promise.resolve(vscode.workspace.fs.stat(uri)).catch(() => {
    throw new Error(`${name} cannot be found.`);
  });
  const [{ refusal }] = await server.request('salience/inspectFiles', { files: [{ name, size }] });
  if (refusal) throw new Error(`${name}: ${refusal}`);
  const document = await Promise.resolve(vscode.workspace.openTextDocument(uri)).catch(() => {
    throw new Error(`${name} is not a text file, so it cannot be summarized.`);
  });
  return vscode.window.showTextDocument(document);
}
