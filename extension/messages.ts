import path from 'node:path';
import * as vscode from 'vscode';

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function fileNameOf(uri: vscode.Uri): string {
  return path.posix.basename(uri.path);
}

/** Notifications turn `[label](target)` into a link, and their text may hold a file's name. */
export function withoutLinks(message: string): string {
  return message.replaceAll('](', '] (');
}

/** Shows a notification whose buttons run commands, given as `{ label: command }`. */
export function notify(
  severity: 'Information' | 'Warning' | 'Error',
  message: string,
  actions: Readonly<Record<string, string>> = {},
): void {
  const show: (message: string, ...labels: string[]) => Thenable<string | undefined> =
    vscode.window[`show${severity}Message`];
  void show(withoutLinks(message), ...Object.keys(actions)).then(
    (label) => label && vscode.commands.executeCommand(actions[label]),
  );
}
