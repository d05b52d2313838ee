import { expect, it } from 'vitest';
import { decorationTypes } from '../harness/screen';
import {
  editor,
  eventually,
  highlightedText,
  keySentences,
  keyText,
  select,
  settledPanel,
  statusText,
  summarize,
  textAfterCursor,
  whileServerIsStopped,
  withoutBlanks,
} from '../harness/shared';

export function editing(): void {
  it('keeps highlights on their text while typing, marks the summary stale, then refreshes', async () => {
    const panel = await summarize('typing.md');
    const keys = await keySentences(panel);
    await select('## Problem');

    await whileServerIsStopped(async () => {
      await editor.page.keyboard.type('Fifty keystrokes make one more sentence for us.\n\n');
      await panel.locator('.summary.stale').waitFor();
      expect(await keyText()).toBe(withoutBlanks(...keys));

      await panel.locator('.key-sentences .row').last().click();
      await eventually(async () => (await textAfterCursor()).split('\n')[0]).toBe(keys.at(-1));
    });

    await eventually(() => panel.getByRole('status').innerText()).toContain('12 sentences');
    expect(await panel.locator('.stale').count()).toBe(0);
  });

  it('leaves no highlight on text that replaced its own', async () => {
    await summarize('replaced.md');
    await eventually(keyText).not.toBe('');

    await whileServerIsStopped(async () => {
      await editor.run(({ window, Range }) =>
        window.activeTextEditor!.edit((edit) =>
          edit.replace(new Range(0, 0, 99, 0), 'Something else entirely stands here now.\n'.repeat(30)),
        ),
      );
      await eventually(highlightedText).toBe('');
    });
  });

  it('makes no more decoration types over 100 refreshes', async () => {
    await summarize('refreshes.txt', 'Ship it. Tests pass.');
    const before = await decorationTypes(editor.page);
    await editor.command('workbench.action.closeSidebar');
    await editor.run(async ({ commands, window, Position }) => {
      for (let round = 0; round < 100; round++) {
        await window.activeTextEditor!.edit((edit) => edit.insert(new Position(1, 0), ' '));
        // It waits for results for the text as it stands, without the pause that follows typing.
        await commands.executeCommand('salience.toggleFocusMode');
      }
    });

    await eventually(statusText).toContain('Ready');
    expect(before.length).toBeGreaterThan(0);
    expect(await decorationTypes(editor.page)).toEqual(before);
  });

  it('reads a document again when its language changes', async () => {
    await summarize('language.txt', '# One sentence is here.\nvalue = 1\n\nprint(value)\n\nprint(2)\n');
    await editor.run(
      async ({ languages, window }) =>
        void (await languages.setTextDocumentLanguage(window.activeTextEditor!.document, 'python')),
    );
    const panel = await settledPanel('language.txt');

    await eventually(() => keySentences(panel)).toEqual(['One sentence is here.']);
  });
}
