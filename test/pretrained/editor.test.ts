import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { violationsIn } from '../editor/harness/accessibility';
import { askTool, editor, settledPanel, summarize } from '../editor/harness/shared';
import { MISLEADING, T5 } from './t5';

describe('in the editor', () => {
  beforeAll(() => editor.start({ trust: 'trusted' }));
  afterAll(() => editor.stop());

  it('text streams into the panel, and an unsupported line is flagged there, in a copy and for agents', async () => {
    await editor.configure('salience.device', 'cpu');
    const panel = await summarize('notes.md', MISLEADING);
    // A draft may be gone before a busy machine can ask for it.
    const draft = await panel.evaluateHandle(() => {
      const seen = { text: '' };
      new MutationObserver(() => {
        seen.text = document.querySelector('.draft')?.textContent ?? seen.text;
      }).observe(document.body, { childList: true, subtree: true });
      return seen;
    });
    await editor.configure('salience.writer', T5);
    await panel.getByText('Written by writers/t5-small').waitFor();
    await settledPanel('notes.md');

    expect((await draft.jsonValue()).text).toMatch(/\w[^]*Not checked yet/);
    expect(await panel.locator('.summary .unsupported').first().innerText()).toMatch(/^Unsupported: It/);
    expect(await violationsIn(panel)).toEqual([]);
    await editor.command('salience.copySummary');
    expect(await editor.run(({ env }) => env.clipboard.readText())).toContain('**Unsupported:** It');
    expect(await askTool({ filePath: editor.pathOf('notes.md') })).toContain('[Unsupported');
  });
});
