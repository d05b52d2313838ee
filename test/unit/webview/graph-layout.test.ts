import { describe, expect, it } from 'vitest';
import type { GraphNode } from '../../../server/protocol';
import { Layout } from '../../../webview/graph/layout';

function graphOf(size: number): GraphNode[] {
  return Array.from({ length: size }, (_, index) => ({
    start: index,
    end: index + 1,
    text: 'A sentence.',
    heading: `Part ${Math.floor(index / 100)} › Point ${Math.floor(index / 4)}`,
    score: index % 10 === 0 ? 1 : 0.1,
    level: index % 10 === 0 ? 3 : 0,
    neighbours: [(index + 7) % size, (index + 40) % size],
  }));
}

describe('the layout of 500 sentences', () => {
  const layout = new Layout(graphOf(500));

  it('fits on a screen, with few enough arcs to follow', () => {
    expect(layout.height).toBeLessThan(600);
    expect(layout.mainEdges()).toHaveLength(48);
  });

  it('labels every outer section, and lets no labels overlap', () => {
    const labels = layout.labels().sort((a, b) => a.y - b.y);

    expect(labels.filter(({ text }) => text.startsWith('Part'))).toHaveLength(5);
    expect(Math.min(...labels.slice(1).map(({ y }, index) => y - labels[index].y))).toBeGreaterThanOrEqual(
      14,
    );
  });

  it('takes a pointer that just misses a strong sentence to mean it', () => {
    expect(layout.nodeAt(layout.y(251))).toBe(250);
    expect([layout.nodeAt(-50), layout.nodeAt(9999)]).toEqual([0, 499]);
  });
});

it('points at exactly the sentence under the pointer in a short document', () => {
  const layout = new Layout(graphOf(20));

  expect(layout.nodeAt(layout.y(11))).toBe(11);
});
