import * as vscode from 'vscode';
import { spanOf } from '../editor/ranges';
import type { Scope } from '../tracking/tracked-document';
import type { Commands, Services } from './command';
import { targetEditor } from './target';

/** A heading, a fence or a link: text that holds one reads better as Markdown. */
const MARKDOWN_SIGN = /^#{1,6} |^```|\]\(https?:/m;

export function summarizeCommands({
  extensionUri,
  server,
  tracker,
  current,
  summaryView,
}: Services): Commands {
  async function summarize(document: vscode.TextDocument, scope?: Scope): Promise<void> {
    const tracked = tracker.turnOn(document);
    tracked.choose({ scope });
    await Promise.all([summaryView.show(), tracked.refresh()]);
  }

  async function summarizeNew(content: string, language: string): Promise<void> {
    const document = await vscode.workspace.openTextDocument({ content, language });
    await vscode.window.showTextDocument(document);
    await summarize(document);
  }

  return {
    async 'salience.summarizeCurrentFile'() {
      await summarize((await targetEditor(current, server)).document);
    },

    async 'salience.summarizeSelection'() {
      const { document, selection } = await targetEditor(current, server);
      if (selection.isEmpty) throw new Error('Select the text to summarize.');
      await summarize(document, {
        ...spanOf(document, selection),
        version: document.version,
        label: 'Selection',
      });
    },

    async 'salience.summarizeSection'() {
      const { document, selection } = await targetEditor(current, server);
      const cursor = document.offsetAt(selection.active);
      const textDocument = { uri: document.uri.toString() };
      tracker.turnOn(document);
      const { sections, version } = await vscode.window.withProgress(
        { location: vscode.ProgressLocation.Window, title: 'Finding the section' },
        () => server.request('salience/rank', { textDocument }, { document }),
      );
      // The first section is the whole text, and stands here for what comes before any heading.
      const section = sections.findLast(({ start }) => start <= cursor) ?? sections[0];
      const label = section.path.at(-1) ?? 'Opening section';
      const end = section === sections[0] ? (sections[1]?.start ?? section.end) : section.end;
      await summarize(document, { start: section.start, end, version, label });
    },

    /** The text gets an editor of its own, so that the summary has sources to point at. */
    async 'salience.summarizeClipboard'() {
      const text = await vscode.env.clipboard.readText();
      if (text.trim() === '') throw new Error('The clipboard holds no text.');
      await summarizeNew(text, MARKDOWN_SIGN.test(text) ? 'markdown' : 'plaintext');
    },

    async 'salience.openSample'() {
      const sample = await vscode.workspace.fs.readFile(
        vscode.Uri.joinPath(extensionUri, 'extension/media/sample.md'),
      );
      await summarizeNew(new TextDecoder().decode(sample), 'markdown');
    },
  };
}
