/// <reference types="vscode-webview" />
import type { FromPanel } from '../server/protocol';

/** What the page keeps for itself while it is hidden or the window reloads. The extension keeps the rest. */
interface Remembered {
  /** By the block's name. */
  readonly isOpen?: Readonly<Record<string, boolean>>;
  readonly scroll?: { readonly uri: string; readonly top: number };
}

const api = acquireVsCodeApi<Remembered>();

export function send(message: FromPanel): void {
  api.postMessage(message);
}

export function recall(): Remembered {
  return api.getState() ?? {};
}

export function remember(change: Remembered): void {
  api.setState({ ...recall(), ...change });
}
