import { cpSync } from 'node:fs';
import path from 'node:path';
import { listFiles, PackageManager } from '@vscode/vsce';
import { beforeAll, describe, expect, it } from 'vitest';
import { startLanguageServer } from '../server/harness/language-server';
import { ROOT, sandbox } from '../server/harness/sandbox';
import { PROPOSAL } from '../server/harness/texts';
import { useSoftwareAdapter } from './software-adapter';

beforeAll(useSoftwareAdapter);

/** The files of the .vsix, and no others. */
async function installPackage(): Promise<string> {
  const folder = sandbox();
  for (const file of await listFiles({ cwd: ROOT, packageManager: PackageManager.None }))
    cpSync(path.join(ROOT, file), path.join(folder, file));
  return folder;
}

describe('the packaged server on a software adapter', () => {
  it("finds it too slow for auto, and with gpu gives the CPU's scores and summary", async () => {
    const script = path.join(await installPackage(), 'dist/server.js');
    const server = await startLanguageServer({ device: 'auto' }, [script]);
    const textDocument = await server.open('file:///proposal.md', PROPOSAL);
    const results = async () => ({
      ranking: await server.request('salience/rank', { textDocument }),
      summary: await server.request('salience/summarize', { textDocument, length: 'short' }),
      device: server.notifications.findLast(({ method }) => method === 'salience/deviceChanged')?.params,
    });

    const { report } = await server.request('salience/diagnose', {});
    expect(report.match(/WebGPU .* slower than the CPU/g)).toHaveLength(2);
    const cpu = await results();
    expect(cpu.device).toEqual({ label: 'CPU' });
    expect(cpu.summary.lines).not.toEqual([]);

    const settings = { salience: { device: 'gpu' } };
    await server.connection.sendNotification('workspace/didChangeConfiguration', { settings });
    expect(await results()).toEqual({ ...withTolerance(cpu), device: { label: 'WebGPU' } });
  });
});

/** Expects the same, but any number to within 0.005: too little for an offset or an index to differ. */
function withTolerance(expected: object): object {
  return JSON.parse(JSON.stringify(expected), (_, value) =>
    typeof value === 'number' ? expect.closeTo(value, 2) : value,
  );
}
