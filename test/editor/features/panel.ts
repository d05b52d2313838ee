import { expect, it } from 'vitest';
import { book, PROPOSAL } from '../../server/harness/texts';
import { violationsIn } from '../harness/accessibility';
import { paintedText } from '../harness/screen';
import {
  editor,
  eventually,
  keySentences,
  keyText,
  litText,
  SAMPLE,
  settledPanel,
  summarize,
  summaryLines,
  textAfterCursor,
  withoutBlanks,
} from '../harness/shared';

const GARDEN =
  '\n## Garden\n\nRoses need water at dawn.\nGardeners prune roses in March.\nAphids attack young roses.\n';
const THEMES = {
  'Dark Modern': 'vscode-dark',
  'Light Modern': 'vscode-light',
  'Default High Contrast': 'vscode-high-contrast',
  'Default High Contrast Light': 'vscode-high-contrast-light',
};

export function panel(): void {
  it('lights the sources and copied words of a line that is pointed at or focused', async () => {
    const panel = await summarize('spotlight.md');
    const line = panel.locator('.summary .row').first();
    await line.hover();
    await eventually(litText).not.toBe('');
    const lit = await litText();
    expect(await paintedText(editor.page, 'copiedWordsBorder')).not.toBe('');

    await panel.locator('h1').hover();
    await eventually(litText).toBe('');
    await panel.locator('h1').click();
    await line.focus();
    await eventually(litText).toBe(lit);
  });

  it('writes shorter and longer summaries, and marks the lines that are quoted', async () => {
    const panel = await summarize('lengths.md', SAMPLE);
    const length = async (): Promise<number> => (await summaryLines(panel)).join('').length;
    const medium = await length();
    await panel.getByRole('radio', { name: 'Long' }).check();
    await eventually(length).toBeGreaterThan(medium);
    await panel.getByRole('radio', { name: 'Short' }).check();
    await eventually(length).toBeLessThanOrEqual(medium);

    const single = await summarize('quoted.txt', 'The door is locked.');
    expect(await single.locator('.summary .row').innerText()).toMatch(/^The door is locked\.\s+Quoted$/);
  });

  it('turns highlights and summary to the words of a focus, and back', async () => {
    const panel = await summarize('focus.md', PROPOSAL + GARDEN);
    const keys = await keySentences(panel);
    const field = panel.getByRole('textbox', { name: 'Focus on' });
    await field.fill('roses');
    await field.press('Enter');
    await eventually(keyText).toContain('roses');
    await eventually(async () => (await summaryLines(panel)).join()).toMatch(/roses/i);

    await editor.palette('Salience: Focus on...');
    await editor.page.getByPlaceholder('Leave empty for no focus').fill('gigabytes');
    await editor.page.keyboard.press('Enter');
    await eventually(keyText).toContain('twogigabytes');
    await eventually(() => field.inputValue()).toBe('gigabytes');

    await panel.getByRole('button', { name: 'Clear focus' }).click();
    await eventually(keyText).toBe(withoutBlanks(...keys));
  });

  it("lists topics in the document's own words, and focuses on one", async () => {
    const panel = await summarize('topics.md', SAMPLE);
    const topic = panel.locator('.topic').first();
    const words = (await topic.innerText()).split(', ');
    for (const word of words) expect(SAMPLE.toLowerCase()).toContain(word.toLowerCase());
    await topic.click();

    await eventually(() => topic.getAttribute('aria-pressed')).toBe('true');
    expect(await panel.getByRole('textbox').inputValue()).toBe(words.join(' '));
  });

  it('summarizes each section of a long document once the list is opened', async () => {
    const panel = await summarize('sections.md', book(30_000));
    expect(await panel.locator('.outline .text').count()).toBe(0);
    await panel.locator('summary', { hasText: 'Sections' }).click();
    await panel.locator('.outline .row').last().scrollIntoViewIfNeeded();

    await eventually(() => panel.locator('.outline .text').allInnerTexts()).toEqual(
      Array(3).fill(expect.stringMatching(/\w+ \w+/)),
    );
    await panel.locator('.outline .row').last().click();
    await eventually(textAfterCursor).toMatch(/^(# )?Chapter 3/);
    await panel.locator('summary', { hasText: 'Sections' }).click();
  });

  it('goes from the graph of 500 sentences to a sentence, by mouse and by keyboard', async () => {
    const panel = await summarize('graph.md', book(50_000));
    const graph = panel.getByRole('slider');
    const captioned = (): Promise<string> => panel.locator('.caption .text').innerText();
    const isAtCaptioned = async (): Promise<boolean> =>
      (await textAfterCursor()).startsWith(await captioned());
    expect(await graph.locator('.bar').count()).toBeGreaterThanOrEqual(500);

    await graph.click();
    await eventually(isAtCaptioned).toBe(true);
    for (const key of ['Home', 'PageDown']) await graph.press(key);
    expect(await keySentences(panel)).toContain(await captioned());
    await graph.press('Enter');
    await eventually(isAtCaptioned).toBe(true);
  });

  it('can be walked by keyboard, and axe finds nothing in any theme', async () => {
    const panel = await summarize('accessible.md', SAMPLE);
    await panel.getByRole('textbox').click();
    for (const key of ['Tab', 'Tab', 'Tab', 'End']) await editor.page.keyboard.press(key);
    expect(await panel.locator('.row:focus .text').innerText()).toBe((await summaryLines(panel)).at(-1));
    await editor.page.keyboard.press('Enter');
    await eventually(textAfterCursor).not.toBe(SAMPLE);

    for (const [theme, className] of Object.entries(THEMES)) {
      await editor.configure('workbench.colorTheme', theme);
      await panel.locator(`body.${className}`).waitFor();
      expect(await violationsIn(await settledPanel('accessible.md')), theme).toEqual([]);
    }
    await editor.configure('workbench.colorTheme');
  });
}
