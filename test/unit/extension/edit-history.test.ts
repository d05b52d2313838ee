import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { EditHistory, type Change } from '../../../extension/tracking/edit-history';

const apply = (text: string, { rangeOffset, rangeLength, text: inserted }: Change): string =>
  text.slice(0, rangeOffset) + inserted + text.slice(rangeOffset + rangeLength);

describe('EditHistory', () => {
  const TEXT = 'One. Two. Three.';
  const TWO = { start: 5, end: 9 };

  it.each([
    ['typing before it', 0, 0, 'xx', 'Two.'],
    ['typing at its start', 5, 0, 'xx', 'Two.'],
    ['typing inside it', 6, 0, 'xx', 'Txxwo.'],
    ['typing at its end', 9, 0, 'xx', 'Two.'],
    ['a replacement over its start', 3, 3, 'xx', 'wo.'],
    ['a replacement over its end', 7, 5, 'xx', 'Tw'],
    ['its replacement', 5, 4, 'Other.', undefined],
    ['the deletion of everything', 0, 16, '', undefined],
  ])('follows a span through %s', (_, rangeOffset, rangeLength, text, expected) => {
    const history = new EditHistory(1);
    const change = { rangeOffset, rangeLength, text };
    history.record(2, [change]);
    const span = history.follow(TWO, 1);

    expect(span && apply(TEXT, change).slice(span.start, span.end)).toBe(expected);
  });

  it('applies only the edits after a version, and gives nothing for a forgotten one', () => {
    const history = new EditHistory(1);
    for (const version of [2, 3]) history.record(version, [{ rangeOffset: 0, rangeLength: 0, text: 'x' }]);
    history.forgetBefore(2);

    expect([1, 2, 3].map((version) => history.follow(TWO, version)?.start)).toEqual([undefined, 6, 5]);
  });

  it("keeps all of a span's surviving text in it, and none of its neighbours'", () => {
    const edits = fc.array(fc.tuple(fc.nat(30), fc.nat(6), fc.nat(4)), { maxLength: 8 });
    const property = fc.property(edits, (steps) => {
      let text = 'aaaaaaaaSSSSSSSSzzzzzzzz';
      const history = new EditHistory(0);
      steps.forEach(([at, removed, inserted], index) => {
        const rangeOffset = Math.min(at, text.length);
        const change = {
          rangeOffset,
          rangeLength: Math.min(removed, text.length - rangeOffset),
          text: '.'.repeat(inserted),
        };
        history.record(index + 1, [change]);
        text = apply(text, change);
      });
      const span = history.follow({ start: 8, end: 16 }, 0);
      const followed = span ? text.slice(span.start, span.end) : '';
      expect(followed.replaceAll('.', '')).toBe(text.replace(/[^S]/g, ''));
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
