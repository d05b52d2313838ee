import { describe, expect, it } from 'vitest';
import { outlineOf } from '../../../extension/panel/outline';

/** Each section as its path, first sentence and end, with one sentence to an offset. */
function headingsOf(sentenceCount: number, ...rows: [string, number, number][]): string[] {
  const sections = rows.map(([path, start, end]) => ({
    path: path.split('/'),
    start,
    end,
    sentenceCount: end - start,
  }));
  return outlineOf(sections, sentenceCount).map(({ path }) => path.join('/'));
}

describe('outlineOf', () => {
  it('lists the outermost sections that hold prose', () => {
    expect(headingsOf(60, ['A', 0, 30], ['A/1', 10, 30], ['Empty', 30, 30], ['B', 30, 60])).toEqual([
      'A',
      'B',
    ]);
  });

  it('looks inside a heading that holds nearly everything', () => {
    expect(headingsOf(60, ['T', 0, 60], ['T/A', 2, 30], ['T/B', 30, 60])).toEqual(['T/A', 'T/B']);
  });

  it('lists nothing for a short document, or for one section', () => {
    expect(headingsOf(10, ['A', 0, 5], ['B', 5, 10])).toEqual([]);
    expect(headingsOf(60, ['A', 0, 60])).toEqual([]);
  });
});
