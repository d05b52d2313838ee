import fc from 'fast-check';
import { expect, test } from 'vitest';
import { graphScores, normalized, pageRank } from '../../../server/summary/ranking/pagerank';
import type { SentenceGraph } from '../../../server/summary/summary';

function graphOf(size: number, edges: [number, number, number][]): SentenceGraph {
  const weight = Float32Array.from(edges, (edge) => edge[2]);
  const [from, to] = [0, 1].map((end) => Int32Array.from(edges, (edge) => edge[end]));
  return { size, from, to, weight, overlap: weight };
}

/** Eq. 11 by Gauss-Jordan elimination. The matrix is diagonally dominant, so it needs no pivoting. */
function exactSolve({ size, from, to, weight }: SentenceGraph, restart: Float32Array, damping: number) {
  const indices = [...restart.keys()];
  const adjacency = indices.map((i) => indices.map((j) => Number(i === j)));
  weight.forEach((own, edge) => {
    adjacency[from[edge]][to[edge]] += own;
    adjacency[to[edge]][from[edge]] += own;
  });
  const degree = adjacency.map((row) => row.reduce((sum, own) => sum + own));
  const rows = indices.map((i) => [
    ...indices.map((j) => Number(i === j) - (damping * adjacency[i][j]) / degree[j]),
    (1 - damping) * restart[i],
  ]);
  for (const pivot of indices) {
    rows[pivot] = rows[pivot].map((value) => value / rows[pivot][pivot]);
    for (const i of indices.filter((other) => other !== pivot))
      rows[i] = rows[i].map((value, j) => value - rows[i][pivot] * rows[pivot][j]);
  }
  return rows.map((row) => row[size]);
}

test('the power iteration agrees with the exact solve of Eq. 11', () => {
  const node = fc.nat(11);
  const share = fc.integer({ min: 1, max: 100 }).map((percent) => percent / 100);
  const edges = fc.array(fc.tuple(node, node, share)).map((all) => all.filter(([from, to]) => from < to));
  const priors = fc.array(share, { minLength: 12, maxLength: 12 });
  fc.assert(
    fc.property(edges, priors, fc.constantFrom(0, 0.5, 0.9), (links, prior, damping) => {
      const [graph, restart] = [graphOf(12, links), normalized(Float32Array.from(prior))];
      const ranks = pageRank(graph, restart, damping);
      exactSolve(graph, restart, damping).forEach((exact, i) => expect(ranks[i]).toBeCloseTo(exact, 4));
    }),
    { seed: 11 },
  );
});

test('of equal priors, the sentence that the others resemble scores highest, at 1', () => {
  const star = graphOf(4, [
    [0, 2, 0.5],
    [1, 2, 0.5],
    [2, 3, 0.5],
  ]);
  const scores = graphScores(star, new Float32Array(4).fill(0.25), 0.5);
  expect(scores[2]).toBe(1);
  expect(Math.max(scores[0], scores[1], scores[3])).toBeLessThan(0.9);
});
