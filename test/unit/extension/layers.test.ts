import { describe, expect, it } from 'vitest';
import { layersOf, type Scene } from '../../../extension/editor/layers';

const [notable, key, strong] = [
  { start: 0, end: 10, level: 1 },
  { start: 20, end: 30, level: 3 },
  { start: 40, end: 50, level: 2 },
];
const scene: Scene = {
  textLength: 60,
  highlights: [notable, key, strong],
  isFocusMode: false,
  litSentences: [],
  copied: [],
};

describe('layersOf', () => {
  it('puts each level in a layer of its own', () => {
    expect(layersOf(scene)).toMatchObject({ notable: [notable], strong: [strong], key: [key], dimmed: [] });
  });

  it('grades lit sentences by stacking, in place of their highlight', () => {
    const litSentences = [
      { ...key, weight: 1 },
      { ...strong, weight: 0.1 },
      { ...notable, weight: 0.01 },
    ];

    expect(layersOf({ ...scene, litSentences })).toMatchObject({
      key: [],
      strong: [],
      notable: [notable],
      faintSource: [key, strong],
      mainSource: [key],
    });
  });

  it('dims all but key and lit sentences in focus mode', () => {
    const { dimmed } = layersOf({ ...scene, isFocusMode: true, litSentences: [{ ...notable, weight: 1 }] });

    expect(dimmed).toEqual([
      { start: 10, end: 20 },
      { start: 30, end: 60 },
    ]);
  });

  it('dims nothing while there is nothing to stand out', () => {
    expect(layersOf({ ...scene, isFocusMode: true, highlights: [] }).dimmed).toEqual([]);
  });
});
