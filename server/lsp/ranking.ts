import type { GraphNode, KeySentence, Ranking, Section } from '../protocol';
import type { RankResult } from '../worker/jobs';
import { attributionOf } from './attribution';
import type { ScopedRanking } from './document-version';

const KEY_LEVEL = 3;
const MAX_KEY_SENTENCES = 100;
const GRAPH_STRETCHES = 500;

/** What an editor draws. Only sentences that it shows carry their text, so a book's result stays small. */
export function rankingOf(ranked: ScopedRanking, version: number): Ranking {
  const { title, status, sentences, scores, topics, notices } = ranked;
  const levels = levelsOf(ranked);
  const inScope = [...ranked.inScope];
  const keys = inScope.filter((sentence) => levels[sentence] === KEY_LEVEL);
  return {
    version,
    title,
    status,
    highlights: inScope
      .filter((sentence) => levels[sentence] > 0)
      .map((sentence) => ({
        start: sentences[sentence].start,
        end: sentences[sentence].end,
        level: levels[sentence],
      })),
    keySentences: keys.map((sentence) => describe(ranked, sentence)),
    sections: sectionsOf(ranked),
    graph: graphOf(ranked, levels, [...bestOfEachStretch(inScope, scores), ...keys]),
    sentenceCount: inScope.length,
    topics: topics.map(({ words }) => words),
    notices,
  };
}

/** The top level and the key sentences are one set, so that the list, the keys and focus mode agree. */
function levelsOf({ levels, keySentences, ranks }: RankResult): Uint8Array {
  const top = [...levels.keys()].filter((sentence) => levels[sentence] === KEY_LEVEL);
  const keys = new Set([...keySentences, ...top.sort((a, b) => ranks[a] - ranks[b])]);
  const result = levels.map((level) => Math.min(level, KEY_LEVEL - 1));
  for (const sentence of [...keys].slice(0, MAX_KEY_SENTENCES)) result[sentence] = KEY_LEVEL;
  return result;
}

function describe(ranked: RankResult, sentence: number): KeySentence {
  const { start, end, text } = ranked.sentences[sentence];
  return { start, end, text, score: ranked.scores[sentence], ...attributionOf(ranked, sentence) };
}

function sectionsOf({ sections, sentences }: RankResult): Section[] {
  const countBefore = (offset: number): number => {
    let [low, high] = [0, sentences.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (sentences[middle].start < offset) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return sections.map(({ start, end, path }) => ({
    start,
    end,
    path,
    sentenceCount: countBefore(end) - countBefore(start),
  }));
}

function bestOfEachStretch(sentences: readonly number[], scores: Float32Array): number[] {
  const best: number[] = [];
  sentences.forEach((sentence, place) => {
    const stretch = Math.floor(place * Math.min(1, GRAPH_STRETCHES / sentences.length));
    if (stretch === best.length || scores[sentence] > scores[best[stretch]]) best[stretch] = sentence;
  });
  return best;
}

function graphOf(ranked: ScopedRanking, levels: Uint8Array, chosen: readonly number[]): GraphNode[] {
  const nearKeys = chosen
    .filter((sentence) => levels[sentence] === KEY_LEVEL)
    .flatMap((sentence) => ranked.neighbours[sentence])
    .filter((sentence) => ranked.inScope.has(sentence));
  const drawn = [...new Set([...chosen, ...nearKeys])].sort((a, b) => a - b);
  const nodeOf = new Map(drawn.map((sentence, node) => [sentence, node]));
  return drawn.map((sentence) => ({
    ...describe(ranked, sentence),
    level: levels[sentence],
    neighbours: ranked.neighbours[sentence].flatMap((neighbour) => nodeOf.get(neighbour) ?? []),
  }));
}
