import { expect, it } from 'vitest';
import { PROPOSAL } from '../../server/harness/texts';
import { editorLine, hover, viewWith } from '../harness/screen';
import {
  editor,
  eventually,
  highlightedText,
  hoverAt,
  keySentences,
  keyText,
  litText,
  PROPOSAL_SENTENCES,
  settledPanel,
  shownNotifications,
  statusText,
  summarize,
  summaryLines,
  textAfterCursor,
  withoutBlanks,
} from '../harness/shared';

export function firstSummary(): void {
  it('starts nothing until it is asked', async () => {
    await editor.open('unasked.md', PROPOSAL);
    await editor.command('salience.summary.focus');
    await viewWith(editor.page, '.welcome:has-text("unasked.md")');

    expect(await hoverAt('The job queue lives')).toBe('');
    expect(await highlightedText()).toBe('');
    expect(await statusText()).toBe('');
    expect(await editor.serverProcessIds()).toEqual([]);
  });

  it('highlights, explains and summarizes a file, and leads back to the source', async () => {
    await editor.open('first.md', PROPOSAL);
    await editor.palette('Salience: Summarize Current File');
    const panel = await settledPanel('first.md');

    expect(await editor.run(({ workspace }) => workspace.isTrusted)).toBe(false);
    expect(await statusText()).toMatch(/^Salience: Ready \(.*(CPU|GPU).*\)$/);
    expect(await panel.locator('header').innerText()).toMatch(/Move the job queue to Postgres[^]*Rejected/);
    const keys = await keySentences(panel);
    expect(keys.length).toBeGreaterThan(1);
    expect(PROPOSAL_SENTENCES.filter((sentence) => keys.includes(sentence))).toEqual(keys);
    await eventually(keyText).toBe(withoutBlanks(...keys));
    expect((await summaryLines(panel)).length).toBeGreaterThan(0);

    await editorLine(editor.page, 'Last quarter').hover({ position: { x: 40, y: 8 } });
    await eventually(() => hover(editor.page).innerText()).toMatch(
      /Salience \d\.\d+ · \d+(st|nd|rd|th) of 11/,
    );

    await panel.locator('.summary .row').last().click();
    await eventually(async () => PROPOSAL_SENTENCES.includes((await textAfterCursor()).split('\n')[0])).toBe(
      true,
    );
    await eventually(litText).toContain(withoutBlanks((await textAfterCursor()).split('\n')[0]));
    expect(await shownNotifications()).toEqual([]);
  });

  it("follows a hover's link to a neighbour", async () => {
    await summarize('link (100%).md');
    await editorLine(editor.page, 'The job queue lives').hover({ position: { x: 40, y: 8 } });
    const link = hover(editor.page).getByRole('link').first();
    const opening = (await link.innerText()).replace('…', '');
    await link.click();

    await eventually(async () => (await textAfterCursor()).slice(0, opening.length)).toBe(opening);
  });

  it('keeps document text as text in the panel and the hover', async () => {
    const sentences = [
      'The gate shows <img src=x onerror=alert(1)> to each visitor.',
      'The gate runs [x](command:workbench.action.quit) for each visitor.',
      'The gate sends each visitor to https://example.org/ at once.',
    ];
    const panel = await summarize(
      'hostile.txt',
      `${sentences.join('\n\n')}\n\nEach visitor of the gate is counted.\n`,
    );
    await editorLine(editor.page, 'is counted').hover({ position: { x: 40, y: 8 } });
    await eventually(() => hover(editor.page).innerText()).toMatch(/<img src=x|\[x\]\(command:/);

    const targets = await hover(editor.page)
      .locator('a')
      .evaluateAll((links) => links.map((link) => link.dataset.href));
    expect(new Set(targets.map((target) => target?.split('?')[0]))).toEqual(
      new Set(['command:_salience.reveal']),
    );
    expect(await hover(editor.page).locator('img').count()).toBe(0);
    expect((await keySentences(panel)).join()).toMatch(/<img src=x|\[x\]\(command:/);
    expect(await panel.locator('main :is(img, a)').count()).toBe(0);
  });

  it('leads from the walkthrough to a summary of the sample', async () => {
    await editor.palette('Welcome: Open Walkthrough...');
    await editor.page.locator('.quick-input-list').getByText('Get Started with Salience').click();
    await editor.page.getByText('Summarize the Sample').click();
    const panel = await settledPanel('Offline Sync for Fieldbook');

    await eventually(() => summaryLines(panel)).not.toEqual([]);
  });
}
