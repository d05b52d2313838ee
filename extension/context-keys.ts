import * as vscode from 'vscode';
import { PROSE_LANGUAGES } from './prose-languages';
import type { CurrentDocument } from './tracking/current-document';

/** The `salience.*` keys that `when` clauses in package.json read. */
type ContextKey =
  'proseLanguages' | 'isOn' | 'isWorking' | 'hasSummary' | 'hasFocusWords' | 'hasFileSummaries';

const values = new Map<ContextKey, unknown>();

export async function setContextKey(key: ContextKey, value: unknown): Promise<void> {
  if (values.get(key) === value) return;
  values.set(key, value);
  await vscode.commands.executeCommand('setContext', `salience.${key}`, value);
}

export function publishContextKeys(current: CurrentDocument): vscode.Disposable {
  const publish = (): void => {
    const { tracked } = current;
    void setContextKey('isOn', tracked !== undefined);
    void setContextKey('isWorking', tracked?.activity.kind === 'working');
    void setContextKey('hasSummary', Boolean(tracked?.summary?.lines.length));
    void setContextKey('hasFocusWords', Boolean(tracked?.choices.focus));
  };
  void setContextKey('proseLanguages', PROSE_LANGUAGES);
  publish();
  return current.onDidChange(publish);
}
