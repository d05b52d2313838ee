import { expect, it } from 'vitest';
import { PROPOSAL } from '../../server/harness/texts';
import { violationsIn } from '../harness/accessibility';
import { clickMenuItem, editorLine } from '../harness/screen';
import {
  editor,
  eventually,
  keySentences,
  keyText,
  PROPOSAL_SENTENCES,
  select,
  settledPanel,
  shownNotifications,
  summarize,
  summaryLines,
  withoutBlanks,
} from '../harness/shared';

const TITLE_BUTTON = '.editor-actions [aria-label^="Summarize Current File"]';

async function fromContextMenu(line: string, item: string): Promise<void> {
  await editorLine(editor.page, line).click({ button: 'right', position: { x: 40, y: 8 } });
  await clickMenuItem(editor.page, item);
}

export function sources(): void {
  it('summarizes a selection, then the whole again', async () => {
    await editor.open('selection.md', PROPOSAL);
    await select('Last quarter', 'by hand.');
    await fromContextMenu('Last quarter', 'Summarize Selection');
    const panel = await settledPanel('selection.md · 2 sentences');

    expect(await keySentences(panel)).toEqual(PROPOSAL_SENTENCES.slice(1, 3));
    expect(await violationsIn(panel)).toEqual([]);
    await panel.getByRole('button', { name: 'Whole document' }).click();
    await settledPanel('selection.md · 11 sentences');
  });

  it('summarizes the section at the cursor, with its subsections', async () => {
    await editor.open('section.md', PROPOSAL);
    await fromContextMenu('Jobs that fail', 'Summarize Section');
    const panel = await settledPanel('section.md · 5 sentences');

    expect(await panel.locator('.scope').innerText()).toContain('Design');
    for (const origin of await panel.locator('.summary .origin').allInnerTexts())
      expect(origin).toMatch(/^Design/);
  });

  it('summarizes the clipboard', async () => {
    await editor.run(({ env }, text) => env.clipboard.writeText(text), PROPOSAL);
    await editor.command('salience.summarizeClipboard');
    const panel = await settledPanel('Untitled');

    await eventually(() => summaryLines(panel)).not.toEqual([]);
    await eventually(keyText).toBe(withoutBlanks(...(await keySentences(panel))));
  });

  it("summarizes from the editor's title, and from the Markdown preview's", async () => {
    await editor.open('title.md', PROPOSAL);
    await editor.page.locator(TITLE_BUTTON).click();
    await settledPanel('title.md');

    await editor.open('previewed.md', PROPOSAL);
    await editor.command('markdown.showPreview');
    await editor.page.locator('.tab.active', { hasText: 'Preview' }).waitFor();
    await editor.page.locator(TITLE_BUTTON).click();
    await settledPanel('previewed.md');
  });

  it('summarizes a virtual document', async () => {
    await editor.run(async ({ commands, window, workspace, Uri }, text) => {
      workspace.registerTextDocumentContentProvider('virtual', { provideTextDocumentContent: () => text });
      await window.showTextDocument(Uri.parse('virtual:/generated.md'));
      await commands.executeCommand('salience.summarizeCurrentFile');
    }, PROPOSAL);
    const panel = await settledPanel('generated.md');

    await eventually(keyText).toBe(withoutBlanks(...(await keySentences(panel))));
  });

  it("summarizes a notebook's Markdown cell", async () => {
    const cells = [{ cell_type: 'markdown', metadata: {}, source: PROPOSAL }];
    editor.write('cells.ipynb', JSON.stringify({ cells, metadata: {}, nbformat: 4, nbformat_minor: 2 }));
    await editor.run(
      async ({ window, workspace, Uri }, file) =>
        void (await window.showNotebookDocument(await workspace.openNotebookDocument(Uri.file(file)))),
      editor.pathOf('cells.ipynb'),
    );
    await editor.page.locator('.markdown-cell-row').waitFor({ state: 'attached' });
    await editor.command('salience.summarizeCurrentFile');

    await settledPanel('cells.ipynb · 11 sentences');
  });

  it('says what to do with a PDF', async () => {
    editor.write('paper.pdf', '%PDF-1.7\n\0\0\0\x01binary');
    await editor.run(
      ({ commands, Uri }, file) => commands.executeCommand('vscode.open', Uri.file(file)),
      editor.pathOf('paper.pdf'),
    );
    await editor.page.getByText('Open Anyway').waitFor();
    await editor.command('salience.summarizeCurrentFile');

    await eventually(shownNotifications).toEqual([expect.stringMatching(/paper\.pdf.*PDF file/)]);
  });

  it('copies the summary as Markdown with links to the lines', async () => {
    const lines = await summaryLines(await summarize('copied.md'));
    await editor.command('salience.copySummary');
    const copied = await editor.run(({ env }) => env.clipboard.readText());

    expect(copied).toMatch(/^\*\*Move the job queue to Postgres\*\* \(Rejected\)\n/);
    const items = [...copied.matchAll(/^- (.*) \(.*\[copied\.md:(\d+)\]\(copied\.md#L\2\)\)$/gm)];
    expect(items.map(([, text]) => text)).toEqual(lines);
    for (const [, , line] of items)
      expect(PROPOSAL_SENTENCES).toContain(PROPOSAL.split('\n')[Number(line) - 1]);
  });
}
