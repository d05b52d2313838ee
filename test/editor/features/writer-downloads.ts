import type { Locator } from 'playwright-core';
import { expect, it } from 'vitest';
import { keptWriterFiles, MODEL, startHub, type Hub } from '../../server/harness/hub';
import { sandbox } from '../../server/harness/sandbox';
import { dialog, notificationList, quickPickItem, viewWith } from '../harness/screen';
import {
  editor,
  eventually,
  shownNotifications,
  summarize,
  summaryLines,
  withServerEnvironment,
} from '../harness/shared';

const writerSetting = (): Promise<unknown> =>
  editor.run(({ workspace }) => workspace.getConfiguration('salience').get('writer'));

async function withHub(action: (hub: Hub) => Promise<void>): Promise<void> {
  sandbox();
  const hub = await startHub();
  const { HF_ENDPOINT, XDG_CACHE_HOME } = process.env;
  await withServerEnvironment({ HF_ENDPOINT, XDG_CACHE_HOME }, () => action(hub));
}

async function askForModel(): Promise<Locator> {
  await editor.palette('Salience: Choose Writer...');
  await quickPickItem(editor.page, 'MB to download').waitFor();
  await quickPickItem(editor.page, 'Another Model').click();
  await editor.page.getByPlaceholder('owner/model').fill(MODEL);
  await editor.page.keyboard.press('Enter');
  await dialog(editor.page).getByText(`Download ${MODEL} (3 MB)?`).waitFor();
  return dialog(editor.page);
}

export function writerDownloads(): void {
  it('does not start for a setting, but after the user agrees', () =>
    withHub(async (hub) => {
      await editor.configure('salience.writer', MODEL);
      const panel = await summarize('download.md');
      await panel.getByText('It has not been downloaded, and there is no such folder.').waitFor();
      expect(hub.requests).toEqual([]);

      await panel.getByRole('button', { name: 'Choose Writer' }).click();
      await quickPickItem(editor.page, MODEL).click();
      await dialog(editor.page).getByRole('button', { name: 'Download' }).click();

      // The hub's model is broken.
      await viewWith(editor.page, '.failure:has-text("cannot be loaded")');
      expect(keptWriterFiles()).toContain(MODEL);
      expect(await summaryLines(panel)).not.toEqual([]);
    }));

  it('leaves nothing behind when it is refused or cancelled', () =>
    withHub(async (hub) => {
      await (await askForModel()).getByRole('button', { name: 'Cancel' }).click();
      hub.fault = 'stalls';
      const question = await askForModel();
      expect(hub.requests.filter((route) => !route.startsWith('/api/'))).toEqual([]);

      await question.getByRole('button', { name: 'Download' }).click();
      await hub.faulted;
      await eventually(shownNotifications).toEqual([expect.stringMatching(/Downloading.*\d of 3 MB/)]);
      await notificationList(editor.page).getByRole('button', { name: 'Cancel' }).click();

      await eventually(() => keptWriterFiles()).toEqual([]);
      await eventually(shownNotifications).toEqual([]);
      expect(await writerSetting()).toBe('bundled');
    }));
}
