/** One file, because the features share one editor, and files would run side by side. */
import path from 'node:path';
import { afterAll, afterEach, beforeAll, describe } from 'vitest';
import { editing } from './features/editing';
import { files } from './features/files';
import { firstSummary } from './features/first-summary';
import { highlights } from './features/highlights';
import { panel } from './features/panel';
import { panelStates } from './features/panel-states';
import { recovery } from './features/recovery';
import { sources } from './features/sources';
import { writerDownloads } from './features/writer-downloads';
import { ROOT } from './harness/code-server';
import { editor } from './harness/shared';

// Everything must work untrusted, and nothing would if this workspace's choice of writer were obeyed.
const WORKSPACE = { '.vscode/settings.json': JSON.stringify({ 'salience.writer': '/no/such/writer' }) };
const CHANGED_SETTINGS = ['summaryLength', 'highlightDensity', 'highlightAutomatically', 'writer', 'device'];

beforeAll(() => editor.start({ trust: 'untrusted', files: WORKSPACE }));
afterAll(() => editor.stop());

afterEach(async ({ task }) => {
  if (task.result?.state === 'fail') {
    await editor.page.screenshot({
      path: path.join(ROOT, '.cache/failures', `${task.name.replace(/\W+/g, '-')}.png`),
    });
  }
  await editor.page.mouse.move(0, 0);
  await editor.run(async ({ commands, window, workspace }, names) => {
    await commands.executeCommand('workbench.action.closeQuickOpen');
    await commands.executeCommand('salience.clearFileSummaries');
    await commands.executeCommand('notifications.clearAll');
    while (window.tabGroups.all.some(({ tabs }) => tabs.length > 0)) {
      await commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
    }
    const settings = workspace.getConfiguration('salience');
    for (const name of names) {
      if (settings.inspect(name)?.globalValue !== undefined) await settings.update(name, undefined, true);
    }
  }, CHANGED_SETTINGS);
});

describe('the first summary', firstSummary);
describe('highlights', highlights);
describe('editing', editing);
describe('what can be summarized', sources);
describe('the panel', panel);
describe("the panel's states", panelStates);
describe('files', files);
describe('downloading a writer', writerDownloads);
describe('recovery', recovery);
