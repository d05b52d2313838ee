import { describe, expect, it } from 'vitest';
import type { Ranking } from '../../../server/summary/summary';
import { RankingCache } from '../../../server/worker/ranking-cache';
import { checkpointFor, RunningJob } from '../../../server/worker/running-job';

function countingCache() {
  const ranked: string[] = [];
  const cache = new RankingCache(async ({ text }, jobs) => {
    await checkpointFor(jobs, 'ranking')(0);
    ranked.push(text);
    return {} as Ranking;
  });
  const get = (text: string, job = newJob(), languageId = 'markdown') => cache.get({ text, languageId }, job);
  return { get, ranked };
}

const newJob = (): RunningJob => new RunningJob(() => undefined);

describe('the ranking cache', () => {
  it('ranks a text once for each language', async () => {
    const { get, ranked } = countingCache();
    await Promise.all([get('a'), get('a'), get('a', newJob(), 'plaintext')]);
    await get('a');
    expect(ranked).toEqual(['a', 'a']);
  });

  it('drops work that no job wants, and does it when asked again', async () => {
    const { get, ranked } = countingCache();
    const job = newJob();
    const dropped = get('a', job);
    job.cancel();
    await expect(dropped).rejects.toThrow('Cancelled');
    await get('a');
    expect(ranked).toEqual(['a']);
  });

  it('forgets the least recently used texts', async () => {
    const { get, ranked } = countingCache();
    await get('old');
    for (let edit = 0; edit < 40; edit++) await Promise.all([get('kept'), get(`edit ${edit}`)]);
    await get('old');
    expect(ranked.filter((text) => !text.startsWith('edit'))).toEqual(['old', 'kept', 'old']);
  });

  it('holds only the latest of very long texts', async () => {
    const { get, ranked } = countingCache();
    const [first, second] = ['a', 'b'].map((letter) => letter.repeat(5_000_000));
    for (const text of [first, first, second, first]) await get(text);
    expect(ranked.map((text) => text[0])).toEqual(['a', 'b', 'a']);
  });
});
