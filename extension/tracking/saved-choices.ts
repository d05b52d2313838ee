import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import { textLengthOf } from '../editor/ranges';
import type { Choices } from './tracked-document';

const KEY = 'choices';

interface Saved extends Choices {
  /** A scope's offsets are trusted only while the text is as long as it was. */
  readonly textLength?: number;
}

/** Remembers across a reload of the window which documents Salience was asked about, and how. */
export class SavedChoices {
  private readonly byUri: Map<string, Saved>;

  constructor(private readonly memento: vscode.Memento) {
    // A notebook's cell has the notebook's path under a URI of its own.
    const openPaths = new Set(openTabUris().map((uri) => uri.path));
    const saved = memento.get<[string, Saved][]>(KEY, []);
    this.byUri = new Map(saved.filter(([uri]) => openPaths.has(vscode.Uri.parse(uri).path)));
  }

  has(document: vscode.TextDocument): boolean {
    return this.byUri.has(document.uri.toString());
  }

  get(document: vscode.TextDocument): Choices | undefined {
    const saved = this.byUri.get(document.uri.toString());
    if (!saved) return undefined;
    const { textLength, scope, ...choices } = saved;
    const isScopeValid = scope && textLength === textLengthOf(document);
    return { ...choices, scope: isScopeValid ? { ...scope, version: document.version } : undefined };
  }

  set(document: vscode.TextDocument, choices: Choices): void {
    const uri = document.uri.toString();
    const saved = { ...choices, textLength: choices.scope && textLengthOf(document) };
    if (isDeepStrictEqual(saved, this.byUri.get(uri))) return;
    this.byUri.set(uri, saved);
    void this.memento.update(KEY, [...this.byUri]);
  }

  delete(document: vscode.TextDocument): void {
    if (this.byUri.delete(document.uri.toString())) void this.memento.update(KEY, [...this.byUri]);
  }
}

function openTabUris(): vscode.Uri[] {
  return vscode.window.tabGroups.all
    .flatMap((group) => group.tabs)
    .flatMap(({ input }) => {
      if (input instanceof vscode.TabInputTextDiff) return [input.original, input.modified];
      return input instanceof vscode.TabInputText || input instanceof vscode.TabInputNotebook
        ? [input.uri]
        : [];
    });
}
