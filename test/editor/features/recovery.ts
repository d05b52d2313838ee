import { renameSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { pretendGpu } from '../../server/harness/pretend-gpu';
import { sandbox } from '../../server/harness/sandbox';
import { PROPOSAL } from '../../server/harness/texts';
import { notificationList, statusItem, viewWith } from '../harness/screen';
import {
  editor,
  eventually,
  hoverAt,
  settledPanel,
  shownNotifications,
  statusText,
  summarize,
  withServerEnvironment,
} from '../harness/shared';

async function untilReplaced(server: number): Promise<void> {
  await eventually(async () => (await editor.serverProcessIds()).map((id) => id === server)).toEqual([false]);
}

export function recovery(): void {
  it('restarts a server that died, with one message, and gives up on one that keeps dying', async () => {
    await summarize('crash.md');
    for (let crash = 0; crash < 2; crash++) {
      const [server] = await editor.serverProcessIds();
      process.kill(server, 'SIGKILL');
      await untilReplaced(server);
      await settledPanel('crash.md');
      expect(await hoverAt('Last quarter')).toContain('of 11');
      await eventually(shownNotifications).toEqual([expect.stringContaining('was restarted')]);
    }

    await editor.command('notifications.clearAll');
    process.kill((await editor.serverProcessIds())[0], 'SIGKILL');
    await eventually(shownNotifications).toEqual([expect.stringContaining('keeps stopping')]);
    await eventually(statusText).toContain('Failed');
    await notificationList(editor.page).getByRole('button', { name: 'Restart Server' }).click();
    await settledPanel('crash.md');
  });

  it('restarts the server on request, without a message', async () => {
    await summarize('restart.md');
    const [server] = await editor.serverProcessIds();
    await editor.palette('Salience: Restart Server');
    await untilReplaced(server);

    await settledPanel('restart.md');
    expect(await shownNotifications()).toEqual([]);
  });

  it('says why when the native binding is missing, and works once it is back', async () => {
    const native = path.join(await editor.installFolder(), 'dist/runtime');
    await editor.open('unbound.md', PROPOSAL);
    renameSync(native, `${native}-away`);
    try {
      await editor.command('salience.restartServer');
      await editor.command('salience.summarizeCurrentFile');
      await viewWith(editor.page, '.failure:has-text("ONNX Runtime cannot be loaded")');
    } finally {
      renameSync(`${native}-away`, native);
    }

    await editor.command('salience.restartServer');
    await settledPanel('unbound.md');
  });

  it('goes on with the CPU when a GPU provider dies, and says so', async () => {
    pretendGpu(sandbox(), 'dies loading');
    const { NODE_OPTIONS, PRETEND_GPU_FOLDER, XDG_CACHE_HOME } = process.env;
    await withServerEnvironment({ NODE_OPTIONS, PRETEND_GPU_FOLDER, XDG_CACHE_HOME }, async () => {
      await editor.configure('salience.device', 'gpu');
      await summarize('gpu.md');

      expect(await statusText()).toBe('Salience: Ready (CPU)');
      expect(await statusItem(editor.page).getAttribute('aria-label')).toMatch(/WebGPU.*died/);
      await eventually(shownNotifications).toEqual([expect.stringMatching(/WebGPU.*died/)]);
    });
  });

  it('reports on the devices in the log', async () => {
    await editor.configure('salience.device', 'cpu');
    await editor.command('salience.showDiagnostics');
    const log = (): Promise<string | undefined> =>
      editor.run(({ workspace }) =>
        workspace.textDocuments.find(({ uri }) => uri.scheme === 'output')?.getText(),
      );

    await eventually(log).toMatch(/device setting cpu[^]*ranker +CPU .*in use/);
  });
}
