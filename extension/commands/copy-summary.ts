import * as vscode from 'vscode';
import { fileNameOf } from '../messages';
import type { Commands, Services } from './command';
import { summaryMarkdown } from './summary-markdown';

export function copyCommands({ current }: Services): Commands {
  return {
    async 'salience.copySummary'() {
      const { tracked } = current;
      // Line numbers must be those of the text as it stands.
      await tracked?.refresh();
      if (!tracked?.summary?.lines.length || tracked.isStale)
        throw new Error('There is no up-to-date summary to copy.');
      const { document, ranking, summary } = tracked;
      const { uri } = document;
      const markdown = summaryMarkdown({
        title: ranking?.title ?? fileNameOf(uri),
        status: ranking?.status,
        path: vscode.workspace.getWorkspaceFolder(uri)
          ? vscode.workspace.asRelativePath(uri, false)
          : fileNameOf(uri),
        lines: summary.lines.map((line) => ({
          ...line,
          line: document.positionAt(line.sources[0].start).line + 1,
        })),
      });
      await vscode.env.clipboard.writeText(markdown);
      vscode.window.setStatusBarMessage('Copied the summary as Markdown.', 3000);
    },
  };
}
