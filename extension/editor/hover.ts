import * as vscode from 'vscode';
import type { MarkupContent } from 'vscode-languageclient';
import { REVEAL_COMMAND, type Server } from '../connection/server';
import type { Tracker } from '../tracking/tracker';

/** Shows the server's hover, but only where Salience is on and its ranking is of the text as it stands. */
export function registerHover(tracker: Tracker, server: Server): vscode.Disposable {
  return vscode.languages.registerHoverProvider('*', {
    async provideHover(document, position, token) {
      if (tracker.get(document)?.ranking?.version !== document.version) return undefined;
      // The panel and the status bar report failures; a hover has only to stay away.
      const hover = await server.hover(document, position, token).catch(() => null);
      if (!hover?.range) return undefined;
      const markdown = new vscode.MarkdownString((hover.contents as MarkupContent).value);
      markdown.isTrusted = { enabledCommands: [REVEAL_COMMAND] };
      const { start, end } = hover.range;
      return new vscode.Hover(
        markdown,
        new vscode.Range(start.line, start.character, end.line, end.character),
      );
    },
  });
}
