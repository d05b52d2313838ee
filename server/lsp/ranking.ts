import { KEY_LEVEL, type GraphNode, type KeySentence, type Ranking, type Section } from '../protocol';
import type { RankResult } from '../worker/jobs';
import { attributionOf } from './attribution';
import type { ScopedRanking } from './document-version';
import { keyLevels } from './key-levels';
import { bestOfEachStretch } from './stretches';

const GRAPH_STRETCHES = 500;

/** What an editor draws. Only sentences that it shows carry their text, so a book's result stays small. */
export function rankingOf(ranked: ScopedRanking, version: number): Ranking {
  const { title, status, sentences, scores, topics, notices } = ranked;
  const inScope = [...ranked.inScope];
  // Under a focus, only what answers it is key.
  const levels = keyLevels(ranked, ranked.isFocused ? [] : inScope);
  const samples = bestOfEachStretch(inScope, GRAPH_STRETCHES, (sentence) => scores[sentence]);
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
    graph: graphOf(ranked, levels, [...samples, ...keys]),
    sentenceCount: inScope.length,
    topics: topics.map(({ words }) => words),
    notices,
  };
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
