/** How scores are shown. */
import type { GraphNode } from '../server/protocol';

const MEDIAN_BAR = 0.15;

/** From a score to the length of its bar, both from 0 to 1. */
export type BarScale = (score: number) => number;

/** Most of a long document scores near zero, so the scale bends until its median sentence has a visible bar. */
export function barScaleOf(nodes: readonly Pick<GraphNode, 'score'>[]): BarScale {
  const scores = nodes.map(({ score }) => score).sort((a, b) => a - b);
  const median = Math.max(1e-4, scores[scores.length >> 1]);
  const power = median < MEDIAN_BAR ? Math.log(MEDIAN_BAR) / Math.log(median) : 1;
  return (score) => score ** power;
}

export function formatScore(score: number): string {
  return score.toFixed(score < 0.1 ? 3 : 2);
}
