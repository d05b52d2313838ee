import { highlightLevels } from '../summary/ranking/highlights';
import { keySentences } from '../summary/ranking/key-sentences';
import { strongestNeighbours } from '../summary/ranking/sentence-graph';
import type { Ranking } from '../summary/summary';
import type { RankRequest, RankResult } from './jobs';

/** What a client needs of a ranking. Tokens and the graph, which are most of its size, stay behind. */
export function describeRanking(
  ranking: Ranking,
  request: RankRequest,
): Omit<RankResult, 'topics' | 'device'> {
  const { document, scores, graph, notices } = ranking;
  const { keySentenceCount, highlightShare, neighbourCount } = request;
  return {
    title: document.title,
    status: document.status,
    sections: document.sections,
    sentences: document.sentences.map(({ start, end, text, section, speaker }) => ({
      start,
      end,
      text,
      section,
      speaker,
    })),
    scores,
    ranks: ranksOf(scores),
    levels: highlightShare === undefined ? new Uint8Array() : highlightLevels(ranking, highlightShare),
    keySentences: keySentences(ranking, keySentenceCount ?? defaultKeySentenceCount(scores)),
    neighbours: neighbourCount === undefined ? [] : strongestNeighbours(graph, neighbourCount),
    notices,
  };
}

function ranksOf(scores: Float32Array): Int32Array {
  const bestFirst = Int32Array.from(scores.keys()).sort((a, b) => scores[b] - scores[a] || a - b);
  const ranks = new Int32Array(scores.length);
  bestFirst.forEach((sentence, place) => (ranks[sentence] = place + 1));
  return ranks;
}

/** 3 for a news article, 7 for 200 sentences, 12 from about 550. Those outside a span score zero. */
function defaultKeySentenceCount(scores: Float32Array): number {
  const scored = scores.filter((score) => score > 0).length;
  return Math.min(12, Math.max(3, Math.round(Math.sqrt(scored) / 2)));
}
