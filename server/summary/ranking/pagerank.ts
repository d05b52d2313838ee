import type { SentenceGraph } from '../summary';

const TOLERANCE = 1e-6;
const MAX_ROUNDS = 200;

/**
 * The linear system of Eq. 11, (1 - λ)(I - λAD⁻¹)⁻¹y, by power iteration. As in the paper, every sentence
 * has an edge of weight 1 to itself.
 */
export function pageRank(graph: SentenceGraph, restart: Float32Array, damping: number): Float64Array {
  const { size, from, to, weight } = graph;
  const degree = new Float64Array(size).fill(1);
  for (let edge = 0; edge < weight.length; edge++) {
    degree[from[edge]] += weight[edge];
    degree[to[edge]] += weight[edge];
  }

  let rank = Float64Array.from(restart);
  let next = new Float64Array(size);
  const share = new Float64Array(size);
  for (let round = 0, change = Infinity; round < MAX_ROUNDS && change > TOLERANCE; round++) {
    for (let i = 0; i < size; i++) {
      share[i] = (damping * rank[i]) / degree[i];
      next[i] = (1 - damping) * restart[i] + share[i];
    }
    for (let edge = 0; edge < weight.length; edge++) {
      next[to[edge]] += weight[edge] * share[from[edge]];
      next[from[edge]] += weight[edge] * share[to[edge]];
    }
    change = 0;
    for (let i = 0; i < size; i++) change += Math.abs(next[i] - rank[i]);
    [rank, next] = [next, rank];
  }
  return rank;
}

/** PageRank divided by its highest value. */
export function graphScores(graph: SentenceGraph, restart: Float32Array, damping: number): Float32Array {
  const rank = pageRank(graph, restart, damping);
  const top = rank.reduce((most, value) => Math.max(most, value), Number.MIN_VALUE);
  return Float32Array.from(rank, (value) => value / top);
}

/** Scaled to a sum of 1; all zeros stay zeros. */
export function normalized(weights: Float32Array): Float32Array {
  const total = weights.reduce((sum, weight) => sum + weight, 0) || 1;
  return weights.map((weight) => weight / total);
}
