import { symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { book, PROPOSAL } from '../../server/harness/texts';
import { violationsIn } from '../harness/accessibility';
import { undimmedText, viewWith } from '../harness/screen';
import {
  editor,
  eventually,
  keySentences,
  keyText,
  settledPanel,
  statusText,
  summarize,
  summaryLines,
  whileServerIsStopped,
  withoutBlanks,
} from '../harness/shared';

export function panelStates(): void {
  it('offers to summarize a file that it is off for', async () => {
    await editor.open('offered.md', PROPOSAL);
    await editor.command('salience.summary.focus');
    const panel = await viewWith(editor.page, '.welcome:has-text("offered.md")');
    expect(await violationsIn(panel)).toEqual([]);

    await panel.getByRole('button', { name: 'Summarize Current File' }).click();
    await settledPanel('offered.md');
  });

  it('says that a file has no prose', async () => {
    const panel = await summarize('empty.md', '# Only a heading\n\n```js\nrun();\n```\n');

    expect(await panel.locator('.notice').innerText()).toContain('no prose');
    expect(await panel.locator('.block').count()).toBe(0);
  });

  it('gives key sentences and a notice for a text that is not English', async () => {
    const sentences = [
      'Die Brücke über den Fluss wird im Sommer für den Verkehr gesperrt.',
      'Die Stadt will die Brücke bis zum Herbst erneuern.',
      'Eine Fähre bringt die Pendler in dieser Zeit über den Fluss.',
      'Für die Fähre müssen die Pendler nicht bezahlen.',
    ];
    const panel = await summarize('german.txt', sentences.join(' '));

    expect(await panel.locator('.notice').innerText()).toContain('English');
    expect(await keySentences(panel)).toHaveLength(3);
    expect(sentences).toEqual(expect.arrayContaining(await summaryLines(panel)));
  });

  it('says that a file is too large', async () => {
    await editor.open('huge.txt', `${'word '.repeat(200)}\n`.repeat(11_000));
    await editor.command('salience.summarizeCurrentFile');
    const panel = await viewWith(editor.page, '.failure');

    expect(await panel.getByRole('alert').innerText()).toContain('10 MB');
  });

  it('shows progress on a large file, and can be cancelled', async () => {
    await editor.open('large.md', book(3_000_000));
    await editor.palette('Salience: Summarize Current File');
    const panel = await viewWith(editor.page, '.activity:has-text("%")');
    await whileServerIsStopped(() => panel.getByRole('button', { name: 'Cancel' }).click());

    await eventually(statusText).toContain('Cancelled');
    await panel.getByRole('button', { name: 'Refresh' }).waitFor();
    expect(await keySentences(panel)).toEqual([]);
  });

  it('names a writer that cannot be loaded, keeps the bundled summary, and recovers', async () => {
    await editor.configure('salience.writer', editor.pathOf('missing-writer'));
    await editor.open('failing.md', PROPOSAL);
    await editor.command('salience.summarizeCurrentFile');
    const panel = await viewWith(editor.page, '.failure:has-text("missing-writer")');
    expect(await summaryLines(panel)).not.toEqual([]);
    await eventually(keyText).not.toBe('');
    expect(await violationsIn(panel)).toEqual([]);

    const installed = await editor.installFolder();
    symlinkSync(path.join(installed, 'models/writer'), editor.pathOf('missing-writer'));
    await panel.getByRole('button', { name: 'Try Again' }).click();
    await eventually(() => panel.locator('.writer').allInnerTexts()).toEqual([
      expect.stringContaining('Written by docs/missing-writer'),
    ]);
  });

  it('survives hiding the panel and reloading the window', async () => {
    const first = await summarize('kept.md');
    await first.getByRole('textbox').fill('dashboard');
    await first.getByRole('textbox').press('Enter');
    await eventually(keyText).toContain('dashboard');
    await editor.command('salience.toggleFocusMode');
    await first.locator('summary', { hasText: 'Sentence Graph' }).click();
    const stateOf = async (): Promise<unknown> => {
      const panel = await settledPanel('kept.md');
      const isGraphShown = await panel.getByRole('slider').isVisible();
      return [await summaryLines(panel), await panel.getByRole('textbox').inputValue(), isGraphShown];
    };
    const state = await stateOf();
    const keys = await keySentences(first);

    await editor.command('workbench.view.explorer');
    await editor.command('salience.summary.focus');
    await eventually(stateOf).toEqual(state);

    await editor.reload();
    await eventually(stateOf).toEqual(state);
    await eventually(() => undimmedText(editor.page)).toBe(withoutBlanks(...keys));
  });
}
