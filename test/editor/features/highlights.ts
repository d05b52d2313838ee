import { expect, it } from 'vitest';
import { book, PROPOSAL } from '../../server/harness/texts';
import { paintedText, rulerMarkRows, undimmedText, viewWith } from '../harness/screen';
import {
  editor,
  eventually,
  highlightedText,
  hoverAt,
  keySentences,
  keyText,
  select,
  statusText,
  summarize,
  textAfterCursor,
  whileServerIsStopped,
  withoutBlanks,
} from '../harness/shared';

export function highlights(): void {
  it('grades sentences, marks the ruler and obeys the density', async () => {
    await summarize('graded.md', book(3500));
    await eventually(keyText).not.toBe('');
    await eventually(() => rulerMarkRows(editor.page)).toBeGreaterThan(0);
    const { length } = await highlightedText();

    await editor.palette('Salience: Change Highlight Density...');
    await editor.page.locator('.quick-input-list').getByText('High', { exact: true }).click();
    await eventually(async () => (await highlightedText()).length).toBeGreaterThan(length);
    for (const level of ['key', 'strong', 'notable']) {
      await eventually(() => paintedText(editor.page, `${level}SentenceBackground`)).not.toBe('');
    }
  });

  it('dims all but the key sentences in focus mode', async () => {
    const keys = await keySentences(await summarize('dimmed.md'));
    await editor.command('salience.toggleFocusMode');
    await eventually(() => undimmedText(editor.page)).toBe(withoutBlanks(...keys));

    await editor.command('salience.toggleFocusMode');
    await eventually(() => undimmedText(editor.page)).toBe(withoutBlanks(PROPOSAL));
  });

  it('steps through the key sentences by keyboard, and the panel follows', async () => {
    const panel = await summarize('steps.md');
    const keys = await keySentences(panel);
    await select('title:');
    const steps = [
      ['Alt+]', keys[0]],
      ['Alt+]', keys[1]],
      ['Alt+[', keys[0]],
      ['Alt+[', keys.at(-1)],
    ];
    for (const [key, sentence] of steps) {
      await editor.page.keyboard.press(key!);
      await eventually(async () => (await textAfterCursor()).split('\n')[0]).toBe(sentence);
      await eventually(() => panel.locator('[aria-current] .text').allInnerTexts()).toEqual([sentence]);
    }
  });

  it('turns off, hover and all', async () => {
    await summarize('off.md');
    expect(await hoverAt('Last quarter')).toContain('Salience');
    await editor.command('salience.toggleHighlights');

    await eventually(highlightedText).toBe('');
    expect(await hoverAt('Last quarter')).toBe('');
  });

  it('highlights every prose file, and no code, once the setting is on', async () => {
    await editor.configure('salience.highlightAutomatically', true);
    await editor.open('automatic.py', '# The job queue lives in Redis. It loses jobs.\n');
    await viewWith(editor.page, '.welcome:has-text("automatic.py")');
    await editor.open('automatic.md', PROPOSAL);
    await eventually(keyText).not.toBe('');

    await editor.configure('salience.highlightAutomatically');
    await eventually(keyText).toBe('');
  });

  it('follows the active tab, and brings highlights back without the server', async () => {
    const painted = withoutBlanks(...(await keySentences(await summarize('tab-a.md'))));
    await editor.open('tab-b.md', book(2000));
    await viewWith(editor.page, '.welcome:has-text("tab-b.md")');
    expect(await highlightedText()).toBe('');

    await whileServerIsStopped(async () => {
      await editor.open('tab-a.md');
      await eventually(keyText).toBe(painted);
      await eventually(statusText).toContain('Ready');
    });
  });
}
