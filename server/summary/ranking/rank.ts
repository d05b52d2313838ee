import type { Document } from '../../document/document';
import { withConventions } from './conventions';
import type { Checkpoint, Ranker } from '../model';
import { graphScores, normalized } from './pagerank';
import { rankerInput } from './ranker-input';
import { runRanker } from './run-ranker';
import { overlapGraph, weighByVectors } from './sentence-graph';
import type { Ranking, SentenceGraph } from '../summary';
import { Terms } from '../features/terms';

const OVERLAP_DAMPING = 0.7;
const LITTLE_PROSE = 0.2;

/** Scores every sentence: by PageRank from the ranker's priors, or for foreign text by word overlap alone. */
export async function rankDocument(
  document: Document,
  ranker: Ranker,
  checkpoint: Checkpoint,
): Promise<Ranking> {
  const terms = new Terms(document);
  const overlap = overlapGraph(terms);
  const ranking = (graph: SentenceGraph, prior: Float32Array, damping: number): Ranking => {
    const restart = withConventions(document, prior);
    const scores = graphScores(graph, restart, damping);
    return { document, graph, restart, damping, scores, notices: noticesFor(document) };
  };
  if (document.sentences.length === 0 || !document.isEnglish) {
    const favouringTheStart = Float32Array.from(document.sentences, (_, index) => (index + 1) ** -0.3);
    return ranking(overlap, favouringTheStart, OVERLAP_DAMPING);
  }

  await checkpoint(0);
  const input = rankerInput(document, terms, overlap, ranker.vocabulary);
  const { logits, vectors } = await runRanker(ranker, input, checkpoint);
  const top = logits.reduce((most, logit) => Math.max(most, logit), -Infinity);
  const prior = logits.map((logit) => Math.exp(logit - top));
  return ranking(weighByVectors(overlap, vectors), prior, ranker.damping);
}

/** Every sentence alike, for work that must not wait for a ranker. */
export function evenRanking(document: Document): Ranking {
  const scores = Float32Array.from(document.sentences, () => 1);
  const [ends, weights] = [new Int32Array(), new Float32Array()];
  const graph = { size: scores.length, from: ends, to: ends, overlap: weights, weight: weights };
  return { document, graph, restart: normalized(scores), damping: 0, scores, notices: [] };
}

function noticesFor({ sentences, isEnglish, proseShare }: Document): string[] {
  if (sentences.length === 0)
    return ['There is no prose to summarize: headings, code and tables are not read.'];
  const notices = [];
  if (!isEnglish) {
    notices.push(
      'The model writes English only, so these are key sentences, chosen by the words they share.',
    );
  }
  if (proseShare < LITTLE_PROSE) {
    const percent = Math.max(1, Math.round(100 * proseShare));
    notices.push(`Only ${percent}% of this text is prose. Its code, tables and markup were not read.`);
  }
  return notices;
}
