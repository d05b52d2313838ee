import type { Document } from '../../../server/document/document';
import { rankerInput } from '../../../server/summary/ranking/ranker-input';
import { overlapGraph } from '../../../server/summary/ranking/sentence-graph';
import { Terms } from '../../../server/summary/features/terms';
import { TOKEN_WIDTH } from '../../../server/summary/features/token-features';
import type { Vocabulary } from '../../../server/summary/features/vocabulary';
import { packFloats, packIntegers, packShorts, type PackedArray } from './arrays';
import type { Reference } from './reference';

/** What the product gives the ranker for this document, and how each sentence matches the reference. */
export function rankerExample(
  document: Document,
  reference: Reference,
  vocabulary: Vocabulary,
): Record<string, PackedArray> {
  const terms = new Terms(document);
  const graph = overlapGraph(terms);
  const input = rankerInput(document, terms, graph, vocabulary);
  const matches = document.sentences.map(({ tokens }) => reference.match(tokens));
  return {
    tokens: packShorts(input.tokens),
    lengths: packIntegers(input.tokens.map((rows) => rows.length / TOKEN_WIDTH)),
    headings: packShorts([input.headings]),
    features: packFloats(input.features),
    windows: packIntegers(input.windows),
    edge_from: packIntegers(graph.from),
    edge_to: packIntegers(graph.to),
    overlap: packFloats(graph.overlap),
    whole_lengths: packIntegers(document.sentences.map(({ tokens }) => tokens.length)),
    word_matches: packShorts(matches.map(({ words }) => words)),
    pair_matches: packShorts(matches.map(({ pairs }) => pairs)),
    word_counts: packIntegers(reference.wordCounts),
    pair_counts: packIntegers(reference.pairCounts),
  };
}
