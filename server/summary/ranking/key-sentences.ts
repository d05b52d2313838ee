import type { Sentence } from '../../document/document';
import { isFunctionWord } from '../grammar/english';
import { isSetAside, isStatement, leansBack } from '../grammar/standing';
import type { Ranking } from '../summary';

/** How much shared words count against a sentence's log score. The ranker is trained with the same value. */
const REDUNDANCY = 2;
/** Large enough that a sentence which cannot stand alone is taken only when no other is left. */
const LAST_RESORT = 100;
const SPARE_CANDIDATES = 60;
const REPEAT = 0.8;

/** The best sentences that say different things and can stand alone, in document order. */
export function keySentences(ranking: Ranking, count: number): number[] {
  return bestFirst(ranking, count).sort((a, b) => a - b);
}

export function bestFirst(ranking: Ranking, count: number): number[] {
  const { document, graph, scores } = ranking;
  const merits = new Map<number, number>();
  const leaning = new Set<number>();
  for (const index of candidates(ranking, 2 * count + SPARE_CANDIDATES)) {
    const standsAlone = !document.isEnglish || isStatement(document.sentences[index]);
    merits.set(index, Math.log(scores[index]) - (standsAlone ? 0 : 2 * LAST_RESORT));
    if (leansBack(document, index)) leaning.add(index);
  }
  const edges = [...graph.from.keys()].filter(
    (edge) => merits.has(graph.from[edge]) && merits.has(graph.to[edge]),
  );

  const chosen: number[] = [];
  while (chosen.length < count && merits.size > 0) {
    const worth = ([index, merit]: [number, number]): number =>
      merit - (leaning.has(index) ? LAST_RESORT : 0);
    const [best] = [...merits].reduce((leader, entry) => (worth(entry) > worth(leader) ? entry : leader));
    merits.delete(best);
    if (chosen.some((other) => repeats(document.sentences[best], document.sentences[other]))) continue;
    chosen.push(best);
    leaning.delete(best + 1);
    for (const edge of edges) {
      const other =
        graph.from[edge] === best ? graph.to[edge] : graph.to[edge] === best ? graph.from[edge] : -1;
      const merit = merits.get(other);
      if (merit !== undefined) merits.set(other, merit - REDUNDANCY * graph.overlap[edge]);
    }
  }
  return chosen;
}

/** The highest-scoring sentences that may be offered at all, no two alike, best first. */
export function candidates({ document, scores }: Ranking, count: number): number[] {
  const inScope = [...scores.keys()].filter((index) => scores[index] > 0);
  const setAside = isSetAside(document);
  const offered = inScope.filter((index) => !setAside(index));
  const byText = new Map<string, number>();
  // A user who selects only the rejected ideas wants those.
  for (const index of (offered.length > 0 ? offered : inScope).sort((a, b) => scores[b] - scores[a])) {
    const { text } = document.sentences[index];
    if (!byText.has(text)) byText.set(text, index);
    if (byText.size === count) break;
  }
  return [...byText.values()];
}

/** Whether two sentences hold nearly the same content words. */
export function repeats(first: Sentence, second: Sentence): boolean {
  const [a, b] = [first, second].map(
    ({ tokens }) =>
      new Set(
        tokens
          .filter(({ kind, key }) => kind !== 'punctuation' && !isFunctionWord(key))
          .map(({ key }) => key),
      ),
  );
  return [...a].filter((key) => b.has(key)).length > REPEAT * Math.max(a.size, b.size);
}
