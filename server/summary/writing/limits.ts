import type { Search } from '../model';
import type { SummaryLength } from '../summary';

/** How much a summary may hold. The source's own end cuts the least figures short. */
export interface Limits {
  readonly minTokens: number;
  readonly maxTokens: number;
  readonly maxLines: number;
  /** Every line comes from a sentence with at least this share of the best score. */
  readonly leastShare: number;
  /** How many sentences are quoted where no writer can be used. */
  readonly quotes: number;
}

/** `scale` multiplies the writer's own least and greatest length. */
const PRESETS = {
  line: { scale: 0.5, maxLines: 1, leastShare: 1, quotes: 1 },
  short: { scale: 0.35, maxLines: 2, leastShare: 0.3, quotes: 2 },
  medium: { scale: 1, maxLines: 5, leastShare: 0, quotes: 3 },
  long: { scale: 3, maxLines: 10, leastShare: 0, quotes: 6 },
};

export function limitsOf(length: SummaryLength | 'line', search: Search): Limits {
  const { scale, ...rest } = PRESETS[length];
  return { minTokens: scale * search.minTokens, maxTokens: scale * search.maxTokens, ...rest };
}
