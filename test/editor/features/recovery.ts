import { expect, it } from 'vitest';
import { notifications } from '../harness/screen';
import { editor, eventually, hoverAt, settledPanel, statusText, summarize } from '../harness/shared';

const shownNotifications = (): Promise<string[]> => notifications(editor.page).allInnerTexts();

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
    await editor.page.locator('.notification-toast').getByRole('button', { name: 'Restart Server' }).click();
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
