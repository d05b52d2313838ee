import { describe, expect, it } from 'vitest';
import { barScaleOf } from '../../../webview/scores';

const lengthsOf = (scores: number[]): number[] => scores.map(barScaleOf(scores.map((score) => ({ score }))));

describe('barScaleOf', () => {
  it('leaves well-spread scores as they are', () => {
    expect(lengthsOf([1, 0.5, 0.2])).toEqual([1, 0.5, 0.2]);
  });

  it('keeps low scores visible and in order beside one that towers over them', () => {
    const lengths = lengthsOf([1, 0.004, 0.002, 0.001, 0]);

    expect(lengths[2]).toBeCloseTo(0.15);
    expect(lengths).toEqual([...new Set(lengths)].sort((a, b) => b - a));
  });

  it('stays finite when a focus leaves most scores at zero', () => {
    expect(lengthsOf([1, 0, 0])).toEqual([1, 0, 0]);
  });
});
