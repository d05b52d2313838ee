import { spawn } from 'node:child_process';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { gpuProvidersOf, PLATFORM } from '../../server/runtime/providers';
import { startClient } from './harness/client';
import { CLI, jsonLines, salience } from './harness/command-line';
import { pretendGpu } from './harness/pretend-gpu';
import { isRunning } from './harness/processes';
import { sandbox, writeInto } from './harness/sandbox';
import { PROPOSAL } from './harness/texts';

const proposal = { text: PROPOSAL, languageId: 'markdown' };
const PATIENTLY = { timeout: 60_000, interval: 100 };

describe.runIf(gpuProvidersOf(PLATFORM).includes('webgpu'))('with a pretend GPU', () => {
  it('auto answers on the CPU, tries the GPU when idle, and remembers that it is slow', async () => {
    const gpu = pretendGpu(sandbox(), 'slow');
    const { client, children } = startClient({ device: 'auto' });
    expect((await client.write({ ...proposal, length: 'short' })).device).toBe('cpu');
    expect(gpu.users()).toEqual([]);

    const trials = 2 * (1 + gpuProvidersOf(PLATFORM).length);
    await vi.waitFor(() => expect(children.filter(({ killed }) => killed).length).toBe(trials), PATIENTLY);
    expect((await client.rank(proposal)).device).toBe('cpu');

    // `gpu` takes a slow GPU too, and needs no trial to know that there is one.
    const next = startClient({ device: 'gpu' });
    expect((await next.client.rank(proposal)).device).toBe('webgpu');
    expect(next.children).toHaveLength(1);
  });

  it('gpu says why it runs on the CPU, and asks again at the next start', () => {
    const folder = sandbox();
    const gpu = pretendGpu(folder, 'throws loading');
    const args = ['summarize', '--json', '--device', 'gpu', writeInto(folder, 'a.md', PROPOSAL)];
    const [refused] = jsonLines(salience(args));
    expect(refused.device).toBe('cpu');
    expect(refused.notices.join()).toMatch(/No GPU can be used.*WebGPU.*The adapter is gone/);

    gpu.behave('works');
    const [accepted] = jsonLines(salience(args));
    expect(accepted).toMatchObject({ device: 'webgpu', summary: refused.summary });
    expect(accepted.notices.join()).not.toContain('GPU');
  });

  it('does not start a provider again that died in its trial', async () => {
    const gpu = pretendGpu(sandbox(), 'dies loading');
    const first = startClient({ device: 'gpu' });
    expect((await first.client.rank(proposal)).device).toBe('cpu');
    expect(first.states[0].warning).toMatch(/WebGPU.*died/);

    const users = gpu.users();
    await startClient({ device: 'gpu' }).client.rank(proposal);
    expect(gpu.users()).toEqual(users);
  });

  it.each(['dies loading', 'throws running', 'hangs running'] as const)(
    'a provider that %s costs one restart on the CPU, once',
    async (behaviour) => {
      const gpu = pretendGpu(sandbox(), 'works');
      await startClient({ device: 'gpu' }).client.rank(proposal);
      gpu.behave(behaviour);

      const { client, children, states } = startClient(
        { device: 'gpu' },
        { patienceMs: behaviour === 'hangs running' ? 5_000 : undefined },
      );
      const results = await Promise.all([
        client.rank(proposal),
        client.write({ ...proposal, length: 'short' }),
      ]);
      expect(results.map(({ device }) => device)).toEqual(['cpu', 'cpu']);
      expect(children.map(({ killed, signalCode }) => killed || signalCode !== null)).toEqual([true, false]);
      expect(states).toMatchObject([
        { label: 'WebGPU', warning: undefined },
        { label: 'CPU', warning: expect.stringContaining('WebGPU failed') },
      ]);

      const users = gpu.users();
      await startClient({ device: 'gpu' }).client.rank(proposal);
      expect(gpu.users()).toEqual(users);
    },
  );

  it('does not blame the GPU for a writer folder that holds no model', async () => {
    const folder = sandbox();
    pretendGpu(folder, 'works');
    const { client } = startClient({ device: 'gpu', writerFolder: folder });
    const { writerFailure } = await client.write({ ...proposal, length: 'short' });
    expect(writerFailure).toContain('has no config.json');
    expect((await client.rank(proposal)).device).toBe('webgpu');
  });

  it('salience devices lists timings, and why each provider was passed over', () => {
    pretendGpu(sandbox(), 'slow');
    const { stdout } = salience(['devices']);
    for (const model of ['ranker', 'writer']) {
      expect(stdout).toMatch(new RegExp(`${model} +WebGPU +[\\d.]+ ms +[\\d.]+ times slower than the CPU`));
      expect(stdout).toMatch(new RegExp(`${model} +CPU +[\\d.]+ ms +in use`));
    }
  });

  it.runIf(process.platform === 'linux')(
    'a hung worker does not outlive a parent that is killed',
    async () => {
      const folder = sandbox();
      const gpu = pretendGpu(folder, 'hangs loading');
      const parent = spawn(process.execPath, [
        CLI,
        'summarize',
        '--device',
        'gpu',
        writeInto(folder, 'a.md', PROPOSAL),
      ]);
      onTestFinished(() => void parent.kill());
      await vi.waitFor(() => expect(gpu.users()).toHaveLength(1), PATIENTLY);
      const [worker] = gpu.users();
      expect(isRunning(worker)).toBe(true);

      parent.kill('SIGKILL');
      await vi.waitFor(() => expect(isRunning(worker)).toBe(false), PATIENTLY);
    },
  );
});
