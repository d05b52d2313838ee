import type { SummaryLength } from '../summary';
import type { Order } from './pretrained-writer';

export interface Plan extends Order {
  readonly passageTokens: number;
  readonly maxLines: number;
}

/** These writers lean on a passage's beginning, so a passage that fills the window wastes the graph's choice. */
export const PLANS: Readonly<Record<SummaryLength, Plan>> = {
  short: { passageTokens: 130, sentences: 2, maxLines: 2, minTokens: 20, maxTokens: 70 },
  medium: { passageTokens: 250, sentences: 3, maxLines: 5, minTokens: 55, maxTokens: 130 },
  long: { passageTokens: 600, sentences: 6, maxLines: 10, minTokens: 130, maxTokens: 280 },
};
