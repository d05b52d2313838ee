import { once } from 'node:events';
import { beforeEach, describe, expect, it } from 'vitest';
import type { Progress } from '../../server/worker/jobs';
import { startClient } from './harness/client';
import { peakMegabytes } from './harness/processes';
import { sandbox } from './harness/sandbox';
import { book, PROPOSAL } from './harness/texts';

const proposal = { text: PROPOSAL, languageId: 'markdown' };
const longBook = { text: book(1_000_000), languageId: 'markdown' };

beforeEach(() => void sandbox());

describe('results', () => {
  it('ranks every sentence, with the extras that are asked for', async () => {
    const { client } = startClient({ device: 'cpu' });
    const result = await client.rank({
      ...proposal,
      keySentenceCount: 3,
      highlightShare: 0.3,
      neighbourCount: 2,
    });

    expect(result).toMatchObject({
      title: 'Move the job queue to Postgres',
      status: 'Rejected',
      device: 'cpu',
    });
    expect(result.sentences.map(({ start, end }) => PROPOSAL.slice(start, end))).toEqual(
      PROPOSAL.split('\n').filter((line) => line.endsWith('.')),
    );
    expect(result.sentences[0]).not.toHaveProperty('tokens');
    expect(result.ranks.toSorted()).toEqual(Int32Array.from(result.sentences, (_, index) => index + 1));
    expect(result.scores[result.ranks.indexOf(1)]).toBe(1);
    expect(result.levels[result.ranks.indexOf(1)]).toBe(3);
    expect(result.keySentences).toHaveLength(3);
    expect(result.neighbours).toHaveLength(result.sentences.length);
  });

  it('answers a focus, a span and another length without reading the text again', async () => {
    const { client } = startClient({ device: 'cpu' });
    const phases: string[] = [];
    const job = { onProgress: ({ phase }: Progress) => phases.push(phase) };
    const plain = await client.rank(proposal, job);
    const focused = await client.rank({ ...proposal, focus: 'dashboard chart' }, job);
    const span = { start: PROPOSAL.indexOf('## Rollout'), end: PROPOSAL.length };
    const { lines } = await client.write({ ...proposal, span, length: 'line' }, job);

    const dashboard = plain.sentences.findIndex(({ text }) => text.includes('dashboard'));
    expect(focused.scores[dashboard]).toBeGreaterThanOrEqual(plain.scores[dashboard]);
    expect(focused.ranks[dashboard]).toBe(1);
    expect(lines).toHaveLength(1);
    expect(plain.sentences[lines[0].sources[0]].start).toBeGreaterThan(span.start);
    expect(phases.filter((phase) => phase === 'reading')).toHaveLength(1);
  });

  it.runIf(process.platform === 'linux')('ranks a 3 MB book to its last sentence within 1 GB', async () => {
    const { client, children } = startClient({ device: 'cpu' });
    const text = book(3_000_000);
    const { sentences, scores } = await client.rank({ text, languageId: 'markdown' });
    expect(sentences.at(-1)?.end).toBe(text.length);
    expect(scores.at(-1)).toBeGreaterThan(0);
    expect(peakMegabytes(children[0].pid!)).toBeLessThan(1024);
  });

  it('refuses a binary text and carries on in the same process', async () => {
    const { client, children } = startClient({ device: 'cpu' });
    await expect(client.rank({ text: 'a\0b', languageId: 'plaintext' })).rejects.toMatchObject({
      kind: 'unreadable',
    });
    await client.rank(proposal);
    expect(children).toHaveLength(1);
  });
});

describe('cancellation', () => {
  it('answers only the last of 50 quick versions, in one process', async () => {
    const { client, children } = startClient({ device: 'cpu' });
    const jobs = [];
    for (let version = 1; version <= 50; version++) {
      const controller = new AbortController();
      const text = `${PROPOSAL}\nThis is version ${version}.`;
      jobs.push(
        client.rank({ ...proposal, text }, { signal: controller.signal }).catch((error) => error.name),
      );
      await new Promise(setImmediate);
      if (version < 50) controller.abort();
    }
    const results = await Promise.all(jobs);
    expect(results.slice(0, -1)).toEqual(Array(49).fill('AbortError'));
    expect(results[49].sentences.at(-1).text).toBe('This is version 50.');
    expect(children).toHaveLength(1);
  });

  it('ends the process that is reading a cancelled long text', async () => {
    const { client, children } = startClient({ device: 'cpu' });
    const controller = new AbortController();
    const job = client.rank(longBook, { signal: controller.signal, onProgress: () => controller.abort() });
    await expect(job).rejects.toMatchObject({ name: 'AbortError' });
    expect(children.map(({ killed }) => killed)).toEqual([true]);
  });

  it('finishes a shared ranking for the job that still wants it', async () => {
    const { client } = startClient({ device: 'cpu' });
    const source = { text: book(60_000), languageId: 'markdown' };
    const controller = new AbortController();
    const cancelled = client.rank(source, {
      signal: controller.signal,
      onProgress: () => controller.abort(),
    });
    const kept = client.rank(source);
    await expect(cancelled).rejects.toMatchObject({ name: 'AbortError' });
    expect((await kept).sentences.at(-1)?.end).toBe(source.text.length);
  });

  it('answers a short text while the process of a long one is stuck', async () => {
    const { client, children } = startClient({ device: 'cpu' });
    const stuck = new Promise<void>((resolve) => {
      client.rank(longBook, { onProgress: () => resolve() }).catch(() => undefined);
    });
    await stuck;
    children[0].kill('SIGSTOP');
    expect((await client.rank(proposal)).keySentences).not.toEqual([]);
  });
});

describe('processes', () => {
  it('starts none until there is work, and leaves none when disposed of', async () => {
    const { client, children } = startClient({ device: 'auto' });
    expect(children).toEqual([]);
    await client.rank(proposal);
    const unfinished = client.write({ ...proposal, length: 'long' });
    client.dispose();
    await expect(unfinished).rejects.toThrow('stopped');
    await Promise.all(children.map((child) => child.signalCode ?? once(child, 'exit')));
    expect(children.map(({ signalCode }) => signalCode)).toEqual(['SIGKILL']);
  });

  it('a worker ends by itself when its parent has gone', async () => {
    const { client, children } = startClient({ device: 'cpu' });
    await client.rank(proposal);
    children[0].disconnect();
    expect(await once(children[0], 'exit')).toEqual([0, null]);
  });

  it('finishes a job in a new process when the first dies', async () => {
    const { client, children } = startClient({ device: 'cpu' });
    const job = client.write({ ...proposal, length: 'short' }, { onProgress: () => children[0].kill() });
    expect((await job).lines).not.toEqual([]);
    expect(children).toHaveLength(2);
  });

  it('gives up on a job that kills two processes, but not on the next job', async () => {
    const { client, children } = startClient({ device: 'cpu' });
    const deadly = client.rank(longBook, { onProgress: () => children.at(-1)?.kill() });
    await expect(deadly).rejects.toMatchObject({ kind: 'crash', message: expect.stringContaining('died') });
    expect(children).toHaveLength(2);
    expect((await client.rank(proposal)).sentences).not.toEqual([]);
  });

  it('moves a job under way to new settings', async () => {
    const { client } = startClient({ device: 'cpu', writerFolder: sandbox() });
    const request = { ...proposal, length: 'short' } as const;
    expect((await client.write(request)).writerFailure).toContain('has no config.json');
    const job = client.write(request);
    client.configure({ device: 'cpu' });
    expect((await job).lines).not.toEqual([]);
    expect((await job).writerFailure).toBeUndefined();
  });
});
