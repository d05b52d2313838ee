/** Other views of a ranking that need no model: PageRank restarts elsewhere on the same graph. */
import type { Span } from '../../document/document';
import { keysOf } from '../../document/tokens';
import { graphScores, normalized } from './pagerank';
import type { Ranking } from '../summary';
import { Terms } from '../features/terms';

/** How much of the ranker's opinion is kept among the sentences that match. */
const PRIOR_POWER = 0.3;
const IN_HEADING = 0.5;

/** Restarts from the sentences that hold these words, or stand under a heading that does. */
export function focusRanking(ranking: Ranking, words: string): Ranking {
  const { document, graph, damping, notices } = ranking;
  const terms = new Terms(document);
  const focus = terms.find(keysOf(words));
  const wanted = [...focus];
  const inHeadings = document.sections.map(({ path }) => terms.find(keysOf(path.at(-1) ?? '')));
  const matches = ranking.restart.map((prior, index) => {
    const [own, heading] = [terms.inSentence(index), inHeadings[document.sentences[index].section]];
    const presence = (term: number): number =>
      Number(own.includes(term)) + (heading.has(term) ? IN_HEADING : 0);
    const match = wanted.reduce((sum, term) => sum + terms.weights[term] * presence(term), 0);
    return match ** 2 * prior ** PRIOR_POWER;
  });
  if (!matches.some((match) => match > 0)) {
    return {
      ...ranking,
      notices: [...notices, `No sentence mentions “${words}”, so the focus was not applied.`],
    };
  }
  const restart = normalized(matches);
  return { ...ranking, focus, restart, scores: graphScores(graph, restart, damping) };
}

/** Scores only the sentences that touch the span; all others get 0, and so are never offered. */
export function restrictRanking(ranking: Ranking, span: Span): Ranking {
  const { document, damping, notices } = ranking;
  const inside = document.sentences.map(({ start, end }) => start < span.end && end > span.start);
  const { from, to } = ranking.graph;
  const weight = ranking.graph.weight.map((own, edge) => (inside[from[edge]] && inside[to[edge]] ? own : 0));
  const restart = normalized(ranking.restart.map((prior, index) => (inside[index] ? prior + 1e-20 : 0)));
  const isEmpty = document.sentences.length > 0 && !inside.includes(true);
  return {
    ...ranking,
    restart,
    scores: graphScores({ ...ranking.graph, weight }, restart, damping),
    notices: isEmpty ? ['There is no prose in this part: headings, code and tables are not read.'] : notices,
  };
}
