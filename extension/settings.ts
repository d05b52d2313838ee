import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import * as vscode from 'vscode';
import type { HighlightDensity, Settings, SummaryLength } from '../server/protocol';

/** The `salience.*` settings, whose defaults are in package.json. */
interface UserSettings extends Required<Settings> {
  readonly summaryLength: SummaryLength;
  readonly highlightDensity: HighlightDensity;
  readonly highlightAutomatically: boolean;
}
type SettingName = keyof UserSettings;

export function readSetting<Name extends SettingName>(
  name: Name,
  document?: vscode.TextDocument,
): UserSettings[Name] {
  return vscode.workspace.getConfiguration('salience', document).get(name) as UserSettings[Name];
}

/** Writes where the value in force came from, or a workspace's value would hide the change. */
export async function writeSetting<Name extends SettingName>(
  name: Name,
  value: UserSettings[Name],
): Promise<void> {
  const configuration = vscode.workspace.getConfiguration('salience');
  const { Global, Workspace } = vscode.ConfigurationTarget;
  await configuration.update(
    name,
    value,
    configuration.inspect(name)?.workspaceValue === undefined ? Global : Workspace,
  );
}

export function onDidChangeSettings(names: readonly SettingName[], listener: () => void): vscode.Disposable {
  return vscode.workspace.onDidChangeConfiguration((event) => {
    if (names.some((name) => event.affectsConfiguration(`salience.${name}`))) listener();
  });
}

export function serverSettings(): Settings {
  return { device: readSetting('device'), writer: resolveWriter(readSetting('writer').trim()) };
}

/** It has the form of a name on Hugging Face. */
export function isModelName(writer: string): boolean {
  return /^\w[\w.-]*\/\w[\w.-]*$/.test(writer);
}

function resolveWriter(writer: string): string {
  if (writer === '' || writer === 'bundled') return 'bundled';
  if (/^~[\\/]/.test(writer)) return path.join(homedir(), writer.slice(2));
  if (path.isAbsolute(writer)) return writer;
  // Even the user's own relative path would load the workspace's files.
  if (!vscode.workspace.isTrusted) return isModelName(writer) ? writer : 'bundled';
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
  const resolved = path.resolve(folder?.scheme === 'file' ? folder.fsPath : homedir(), writer);
  return isModelName(writer) && !existsSync(resolved) ? writer : resolved;
}
