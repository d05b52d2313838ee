import { describe, expect, it } from 'vitest';
import type { Result } from '../../../server/worker/messages';
import { joinResult, splitResult } from '../../../server/worker/result-parts';

const resultOf = (length: number) =>
  ({
    sentences: Array.from({ length }, (_, start) => ({ start })),
    neighbours: Array.from({ length }, (_, index) => [index]),
    scores: new Float32Array(length),
    notices: ['A notice.'],
  }) as unknown as Result;

describe('a result in parts', () => {
  it.each([0, 1_000, 1_001, 2_500])('is the same when joined, with %i sentences', (length) => {
    const result = resultOf(length);
    const { parts, rest } = structuredClone(splitResult(result));
    expect(joinResult(parts, rest)).toEqual(resultOf(length));
    expect(result).toEqual(resultOf(length));
  });

  it('leaves no long list in any one message', () => {
    const { parts, rest } = splitResult(resultOf(2_500));
    expect(parts.map(({ items }) => items.length)).toEqual([1_000, 1_000, 500, 1_000, 1_000, 500]);
    expect(rest).toMatchObject({ sentences: [], neighbours: [], notices: ['A notice.'] });
  });
});
