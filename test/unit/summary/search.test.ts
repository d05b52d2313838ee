import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lengthPenalty } from '../../../server/summary/writing/beam-search';
import { firstCovscore, nextCovscore } from '../../../server/summary/writing/covscore';
import { repeatingTrigram } from '../../../server/summary/writing/free-steering';
import type { Search } from '../../../server/summary/model';
import { draftSummary, finishSummary, writeSummary } from '../../../server/summary/writing/write';
import { goOn, rank, write, writer } from './summarizing';

const SAMPLE = readFileSync('extension/media/sample.md', 'utf8');

async function writerWith(search: Partial<Search>) {
  const bundled = await writer;
  return { ...bundled, search: { ...bundled.search, ...search } };
}

test("covscore is the running mean of each step's coverage loss", () => {
  const steps = [
    [1, 0, 0],
    [0.5, 0.5, 0],
    [0.2, 0.7, 0.1],
  ];
  const last = steps.reduce((score, step) => nextCovscore(score, Float32Array.from(step)), firstCovscore(3));
  expect(last.value).toBeCloseTo((0 + 0.5 + (0.2 + 0.5)) / 3);
});

test('the length penalty is ((5 + length) / 6) to the power of alpha', () => {
  expect([lengthPenalty(1, 1.4), lengthPenalty(19, 0.5), lengthPenalty(7, 2)]).toEqual([1, 2, 4]);
});

test('a word is blocked only where it would repeat a trigram', () => {
  expect(repeatingTrigram([1, 2, 3, 1, 2, 4, 1, 2])).toEqual([3, 4]);
  expect(repeatingTrigram([1, 2, 3, 2])).toEqual([]);
});

test("the papers' free search keeps to its lengths and repeats no trigram", async () => {
  const free = await writerWith({ contentWeight: 0, minTokens: 60, maxTokens: 70 });
  const draft = await draftSummary(await rank(SAMPLE), free, 'medium', goOn);

  const tokens = draft.flatMap(({ keys }) => [...keys, '\n']).slice(0, -1);
  const trigrams = tokens.slice(2).map((_, start) => tokens.slice(start, start + 3).join(' '));
  expect(tokens.length).toBeGreaterThanOrEqual(59);
  expect(tokens.length).toBeLessThanOrEqual(70);
  expect(new Set(trigrams).size).toBe(trigrams.length);
});

test('a line that breaks off gives way to its source, marked as quoted', async () => {
  const ranking = await rank(SAMPLE);
  const draft = await draftSummary(
    ranking,
    await writerWith({ contentWeight: 0, maxTokens: 3 }),
    'medium',
    goOn,
  );

  const [line] = finishSummary(draft, ranking, 3);
  expect(draft[0].keys).toHaveLength(3);
  expect(line).toMatchObject({ quoted: true, text: ranking.document.sentences[draft[0].sources[0]].text });
});

test('each length preset says more than the one before', async () => {
  const ranking = await rank(SAMPLE);
  const [line, short, medium, long] = await Promise.all(
    (['line', 'short', 'medium', 'long'] as const).map((length) => write(ranking, length)),
  );
  expect(line).toHaveLength(1);
  expect(short.length).toBeLessThan(medium.length);
  expect(medium.length).toBeLessThan(long.length);
});

test('a line points at the source text that it copied, and attends to its source', async () => {
  const letters = (text: string) => text.toLowerCase().replace(/\W/g, '');
  for (const { text, copied, attention, sources } of await write(await rank(SAMPLE), 'long')) {
    expect(letters(copied.map(({ start, end }) => SAMPLE.slice(start, end)).join(''))).toBe(letters(text));
    expect(attention.map(({ sentence }) => sentence)).toContain(sources[0]);
  }
});

test('a checkpoint that throws stops the search', async () => {
  const cancel = () => Promise.reject(new Error('cancelled'));
  await expect(writeSummary(await rank(SAMPLE), await writer, 'medium', cancel)).rejects.toThrow('cancelled');
});
