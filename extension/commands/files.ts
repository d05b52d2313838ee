import * as vscode from 'vscode';
import type { Commands, Services } from './command';

export function fileCommands({ filesView }: Services): Commands {
  return {
    /** The Explorer passes the clicked item and the whole selection; the Command Palette passes nothing. */
    async 'salience.summarizeFiles'(clicked?: vscode.Uri, selected?: vscode.Uri[]) {
      const chosen = selected?.length ? selected : clicked ? [clicked] : await askForFolders();
      if (chosen) await filesView.summarize(chosen);
    },

    'salience.clearFileSummaries': () => filesView.clear(),
  };
}

function askForFolders(): Thenable<vscode.Uri[] | undefined> {
  return vscode.window.showOpenDialog({
    title: 'Summarize the Documents in a Folder',
    openLabel: 'Summarize',
    defaultUri: vscode.workspace.workspaceFolders?.[0]?.uri,
    canSelectFiles: false,
    canSelectFolders: true,
    canSelectMany: true,
  });
}
