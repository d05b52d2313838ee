import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { focusRanking, restrictRanking } from '../../../server/summary/ranking/focus';
import { highlightLevels } from '../../../server/summary/ranking/highlights';
import { book } from '../../server/harness/texts';
import { keyTexts, rank, write } from './summarizing';

const SAMPLE = readFileSync('extension/media/sample.md', 'utf8');

test.each([
  ['photographs', /photograph/i],
  ['encrypted database', /encrypted/],
])('a focus on "%s" moves the key sentences and the summary', async (words, pattern) => {
  const focused = focusRanking(await rank(SAMPLE), words);
  expect(keyTexts(focused, 1)[0]).toMatch(pattern);
  expect((await write(focused, 'line'))[0].text).toMatch(pattern);
});

test('a focus that matches nothing changes no score, and says so', async () => {
  const ranking = await rank(SAMPLE);
  const focused = focusRanking(ranking, 'zeppelins');
  expect(focused.scores).toBe(ranking.scores);
  expect(focused.notices).toEqual([expect.stringContaining('zeppelins')]);
});

test.each(['Conflicts', 'Rejected Alternatives'])(
  'the summary of the section %s stays in it',
  async (heading) => {
    const ranking = await rank(SAMPLE);
    const { sections, sentences } = ranking.document;
    const section = sections.findIndex(({ path }) => path.at(-1) === heading);
    const lines = await write(restrictRanking(ranking, sections[section]));
    expect(new Set(lines.map(({ sources }) => sentences[sources[0]].section))).toEqual(new Set([section]));
  },
);

test('highlights take their share, in three levels, and leave no long stretch bare', async () => {
  const levels = highlightLevels(await rank(book(40_000)), 0.1);
  const lit = [...levels.keys()].filter((index) => levels[index] > 0);
  const gaps = [...lit, levels.length].map((index, order) => index - (lit[order - 1] ?? 0));

  expect(lit).toHaveLength(Math.ceil(levels.length / 10));
  expect(new Set(levels)).toEqual(new Set([0, 1, 2, 3]));
  expect(Math.max(...gaps)).toBeLessThanOrEqual(42);
});
