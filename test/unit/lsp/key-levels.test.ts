import { describe, expect, it } from 'vitest';
import { keyLevels } from '../../../server/lsp/key-levels';
import { KEY_LEVEL } from '../../../server/protocol';

/** Scores fall from the first sentence to the last. */
function keysOf(count: number, levelOf: (sentence: number) => number, spread: 'spread' | 'best'): number[] {
  const sentences = [...Array(count).keys()];
  const graded = {
    scores: Float32Array.from(sentences, (sentence) => 1 / (sentence + 1)),
    levels: Uint8Array.from(sentences, levelOf),
    keySentences: [1],
  };
  const levels = keyLevels(graded, spread === 'spread' ? sentences : []);
  return sentences.filter((sentence) => levels[sentence] === KEY_LEVEL);
}

describe('keyLevels', () => {
  const topHeavy = (sentence: number): number => (sentence === 0 ? KEY_LEVEL : Number(sentence % 10 === 5));

  it("joins the ranking's key sentences to its strongest highlights", () => {
    expect(keysOf(200, topHeavy, 'best')).toEqual([0, 1]);
  });

  it('gives each long stretch its best highlighted sentence', () => {
    expect(keysOf(200, topHeavy, 'spread')).toEqual([0, 1, 55, 105, 155]);
  });

  it('promotes nothing where nothing is highlighted', () => {
    expect(keysOf(200, (sentence) => Number(sentence === 160), 'spread')).toEqual([1, 160]);
  });

  it("keeps a book's list short, and still reaches its end", () => {
    const keys = keysOf(10_000, () => KEY_LEVEL, 'spread');

    expect(keys).toHaveLength(100);
    expect(keys.at(-1)).toBe(9800);
  });
});
