import { expect, test } from 'vitest';
import { keySentences } from '../../../server/summary/ranking/key-sentences';
import { book } from '../../server/harness/texts';
import { keyTexts, rank, summaryOf, write } from './summarizing';

test.each(['PUMP FAILED. CALL NOW.', 'It is. . . So it is.', 'word '.repeat(5000)])(
  'scores are finite and the best is 1 (%#)',
  async (text) => {
    const { scores } = await rank(text, 'plaintext');
    expect(scores.every((score) => score >= 0 && score <= 1)).toBe(true);
    expect(Math.max(...scores)).toBe(1);
  },
);

test.each(['', '# One\n\n## Two', '```\nprint("Hi. Bye.")\n```'])(
  '%j has no prose, and says so',
  async (text) => {
    const ranking = await rank(text);
    expect(await write(ranking)).toEqual([]);
    expect(ranking.notices).toEqual([expect.stringContaining('no prose')]);
  },
);

test('one sentence fifty times is said once', async () => {
  expect(await summaryOf('The pump failed again last night. '.repeat(50))).toEqual([
    'The pump failed again last night.',
  ]);
});

test('a lone short sentence is returned as it is', async () => {
  expect(await summaryOf('The door is locked.')).toEqual(['The door is locked.']);
});

test('no length filter empties the key sentences', async () => {
  expect(keyTexts(await rank('Ship it. Tests pass.'), 2)).toEqual(['Ship it.', 'Tests pass.']);
});

test('three of five sentences come in document order', async () => {
  const text =
    'The pump failed. Water rose fast. Nobody was hurt. The town has a spare. Repairs take a week.';
  const chosen = keySentences(await rank(text), 3);
  expect(chosen).toHaveLength(3);
  expect(chosen).toEqual([...new Set(chosen)].sort());
});

test('unknown names and numbers are copied with their case', async () => {
  const summary = await summaryOf(`Zyqtel bought Orvane for $4.2m. Orvane makes sensors for fish farms.
    Its founders will stay for two years. Shares in Zyqtel rose on the news.`);
  expect(summary[0]).toBe('Zyqtel bought Orvane for $4.2m.');
});

test("a long text's closing decision is a key sentence", async () => {
  const decision =
    'This document proposes that the council replace the north pier and the ferry with a bridge.';
  const ranking = await rank(`${book(18_000)}\n\n# Decision\n\n${decision}`);
  expect(keyTexts(ranking, 3)).toContain(decision);
});

test.each([
  'Der Hafen bleibt bis Montag geschlossen. Ein Sturm hat den Hafen und zwei Boote beschädigt. Die Stadt will den Hafen bald wieder öffnen. Niemand wurde verletzt.',
  '港口将关闭到星期一。风暴损坏了港口和两艘船。市政府希望尽快重新开放港口。没有人受伤。',
])('foreign text gets whole sentences and a notice (%#)', async (text) => {
  const ranking = await rank(text, 'plaintext');
  const lines = await write(ranking);
  expect(ranking.notices).toEqual([expect.stringContaining('English only')]);
  expect(lines.map((line) => line.quoted && text.includes(line.text))).toEqual([true, true, true]);
});
