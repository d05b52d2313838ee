import { KEY_LEVEL } from '../protocol';
import type { RankResult } from '../worker/jobs';
import { bestOfEachStretch } from './stretches';

const MAX_KEY_SENTENCES = 100;
/** Focus mode and the overview ruler show only key sentences, so about this many sentences get one at least. */
const SENTENCES_PER_STRETCH = 50;

type Graded = Pick<RankResult, 'levels' | 'keySentences' | 'scores'>;

/**
 * Highlight levels whose top level is the key sentences, so that the list, the keys and focus mode agree.
 * Key sentences are spread over `spreadOver`, which may be empty.
 */
export function keyLevels(
  { levels, keySentences, scores }: Graded,
  spreadOver: readonly number[],
): Uint8Array {
  const stretchCount = Math.min(MAX_KEY_SENTENCES / 2, Math.floor(spreadOver.length / SENTENCES_PER_STRETCH));
  // A sentence without a highlight may be a rejected idea, however well it scores.
  const spread = bestOfEachStretch(spreadOver, stretchCount, (sentence) =>
    levels[sentence] > 0 ? scores[sentence] : -1,
  ).filter((sentence) => levels[sentence] > 0);
  const strongest = [...levels.keys()]
    .filter((sentence) => levels[sentence] === KEY_LEVEL)
    .sort((a, b) => scores[b] - scores[a]);

  const keys = [...new Set([...keySentences, ...spread, ...strongest])].slice(0, MAX_KEY_SENTENCES);
  const result = levels.map((level) => Math.min(level, KEY_LEVEL - 1));
  for (const sentence of keys) result[sentence] = KEY_LEVEL;
  return result;
}
