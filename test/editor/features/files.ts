import { expect, it } from 'vitest';
import { book, PROPOSAL } from '../../server/harness/texts';
import { violationsIn } from '../harness/accessibility';
import { clickMenuItem, viewWith } from '../harness/screen';
import { askTool, editor, eventually, PROPOSAL_SENTENCES, whileServerIsStopped } from '../harness/shared';

/** Starts the command as the Explorer does for several selected items, without waiting for its end. */
function summarizeFiles(...uris: string[]): Promise<void> {
  return editor.run(({ commands, Uri }, uris) => {
    const selected = uris.map((uri) => Uri.parse(uri));
    void commands.executeCommand('salience.summarizeFiles', selected[0], selected);
  }, uris);
}

const uriOf = (name: string): string => `file://${editor.pathOf(name)}`;

export function files(): void {
  it('gives one line for each document in a folder of the Explorer', async () => {
    editor.write('pile/queue.md', PROPOSAL);
    editor.write('pile/deep/door.txt', 'The door is locked.');
    for (const skipped of ['code.js', 'data.json', 'node_modules/readme.md'])
      editor.write(`pile/${skipped}`, '// Not a document.');
    await editor.command('workbench.view.explorer');
    await editor.command('workbench.files.action.refreshFilesExplorer');
    await editor.page.locator('.explorer-item', { hasText: 'pile' }).click({ button: 'right' });
    await clickMenuItem(editor.page, 'Summarize Files');
    const view = await viewWith(editor.page, '[role=status]:text-is("2 files")');

    expect(await view.locator('.row').allInnerTexts()).toEqual([
      expect.stringMatching(/^pile\/deep\/door\.txt\s+The door is locked\.$/),
      expect.stringMatching(/^pile\/queue\.md\s+Rejected\s+\w+ \w+/),
    ]);
    expect(await violationsIn(view)).toEqual([]);
    await view.locator('.row').last().click();
    await editor.page.locator('.tab.active', { hasText: 'queue.md' }).waitFor();
  });

  it('says why each chosen file that cannot be summarized is not', async () => {
    editor.write('bad/empty.md', '');
    editor.write('bad/image.png', Uint8Array.from([137, 80, 78, 71, 0, 0, 0, 13, 0, 0]));
    editor.write('bad/huge.txt', 'a'.repeat(11 * 2 ** 20));
    await summarizeFiles(
      ...['empty.md', 'image.png', 'huge.txt', 'gone.md'].map((name) => uriOf(`bad/${name}`)),
    );
    const view = await viewWith(editor.page, '[role=status]:text-is("4 files")');

    const reasons = ['no prose', 'not a text file', '10 MB', 'cannot be found'];
    expect(await view.locator('.problem').allInnerTexts()).toEqual(
      reasons.map((reason) => expect.stringContaining(reason)),
    );
  });

  it('reads a folder of a virtual file system', async () => {
    await editor.run(({ workspace, EventEmitter, FileType }) => {
      const writers = ['createDirectory', 'writeFile', 'delete', 'rename'];
      const provider = {
        ...Object.fromEntries(writers.map((name) => [name, () => Promise.reject(new Error('Read-only.'))])),
        onDidChangeFile: new EventEmitter().event,
        watch: () => ({ dispose() {} }),
        stat: (uri: { path: string }) => ({
          type: uri.path === '/' ? FileType.Directory : FileType.File,
          ctime: 0,
          mtime: 0,
          size: 19,
        }),
        readDirectory: () => [['remote.md', FileType.File]],
        readFile: () => new TextEncoder().encode('The door is locked.'),
      };
      workspace.registerFileSystemProvider('memory', provider as never, { isReadonly: true });
    });
    await summarizeFiles('memory:/');
    const view = await viewWith(editor.page, '[role=status]:text-is("1 file")');

    expect(await view.locator('.row').innerText()).toMatch(/remote\.md\s+The door is locked\./);
  });

  it('shows progress, keeps what it has when cancelled, and can be cleared', async () => {
    editor.write('slow/a.md', PROPOSAL);
    for (const name of ['b', 'c']) editor.write(`slow/${name}.md`, `${book(3_000_000)} ${name}`);
    await summarizeFiles(uriOf('slow'));
    const view = await viewWith(editor.page, '[role=status]:text-is("1 of 3 files")');
    await whileServerIsStopped(() =>
      editor.page
        .locator('.notification-toast', { hasText: 'of 3' })
        .getByRole('button', { name: 'Cancel' })
        .click(),
    );

    await eventually(() => view.getByRole('status').innerText()).toMatch(/^Cancelled after [12] of 3 files$/);
    expect(await view.locator('.row').first().innerText()).toContain('slow/a.md');
    await editor.command('salience.clearFileSummaries');
    await editor.page.locator('.pane-header', { hasText: 'File Summaries' }).waitFor({ state: 'detached' });
  });

  it('gives a chat agent a summary and key sentences with line numbers', async () => {
    editor.write('agent.md', PROPOSAL);
    const answer = await askTool({ filePath: editor.pathOf('agent.md'), focus: 'gigabytes' });

    expect(answer).toMatch(/^Title: Move the job queue to Postgres\nStatus: Rejected\nSummary:\n- line \d+/);
    const sentence = PROPOSAL_SENTENCES.find((sentence) => sentence.includes('gigabytes'))!;
    const line = PROPOSAL.split('\n').indexOf(sentence) + 1;
    expect(answer.split('Key sentences:')[1]).toContain(`- line ${line} (Design › Storage): ${sentence}`);
    await expect(askTool({ filePath: 'gone.md' })).rejects.toThrow('cannot be found');
  });
}
