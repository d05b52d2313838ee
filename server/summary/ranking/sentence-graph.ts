import type { SentenceGraph } from '../summary';
import type { Terms } from '../features/terms';

const NEIGHBOURS = 6;
/** A term links a sentence to this many of its other uses on each side, which keeps the work linear. */
const REACH = 24;

/** Joins each sentence to those that share most of its words. Every edge weighs its overlap. */
export function overlapGraph(terms: Terms): SentenceGraph {
  const size = terms.offsets.length - 1;
  const { termsOf, uses, norms } = indexTerms(terms);
  const usesSeen = new Int32Array(uses.length);
  const products = new Float32Array(size);
  const edges = new Map<number, number>();

  for (let sentence = 0; sentence < size; sentence++) {
    const touched: number[] = [];
    for (const term of termsOf[sentence]) {
      const own = usesSeen[term]++;
      const last = Math.min(uses[term].length - 1, own + REACH);
      for (let use = Math.max(0, own - REACH); use <= last; use++) {
        if (use === own) continue;
        const other = uses[term][use];
        if (products[other] === 0) touched.push(other);
        products[other] += terms.weights[term] ** 2 / (norms[sentence] * norms[other]);
      }
    }
    for (const other of highest(touched, products, NEIGHBOURS)) {
      edges.set(Math.min(sentence, other) * size + Math.max(sentence, other), products[other]);
    }
    for (const other of touched) products[other] = 0;
  }

  const overlap = Float32Array.from(edges.values());
  const from = Int32Array.from(edges.keys(), (pair) => Math.floor(pair / size));
  const to = Int32Array.from(edges.keys(), (pair) => pair % size);
  return { size, from, to, overlap, weight: overlap };
}

/** Scales each edge by how alike the ranker finds its sentences (Eq. 10). `vectors` has a unit row for each. */
export function weighByVectors(graph: SentenceGraph, vectors: Float32Array): SentenceGraph {
  const width = vectors.length / graph.size;
  const weight = graph.overlap.map((overlap, edge) => {
    let cosine = 0;
    for (let i = 0; i < width; i++) {
      cosine += vectors[graph.from[edge] * width + i] * vectors[graph.to[edge] * width + i];
    }
    return (overlap * (1 + cosine)) / 2;
  });
  return { ...graph, weight };
}

/** For each sentence, at most `count` neighbours, the strongest first. */
export function strongestNeighbours(graph: SentenceGraph, count: number): number[][] {
  const edgesOf = Array.from({ length: graph.size }, (): number[] => []);
  graph.from.forEach((from, edge) => {
    edgesOf[from].push(edge);
    edgesOf[graph.to[edge]].push(edge);
  });
  return edgesOf.map((edges, sentence) =>
    highest(edges, graph.weight, count).map((edge) => graph.from[edge] + graph.to[edge] - sentence),
  );
}

/** The `count` indices with the highest values, highest first; the earlier one wins a tie. */
export function highest(indices: Iterable<number>, values: ArrayLike<number>, count: number): number[] {
  const best: number[] = [];
  for (const index of indices) {
    let place = best.length;
    while (place > 0 && values[best[place - 1]] < values[index]) place--;
    if (place >= count) continue;
    best.splice(place, 0, index);
    if (best.length > count) best.pop();
  }
  return best;
}

function indexTerms(terms: Terms): { termsOf: number[][]; uses: number[][]; norms: Float32Array } {
  const uses = terms.counts.map((): number[] => []);
  const norms = new Float32Array(terms.offsets.length - 1);
  const termsOf = Array.from(norms, (_, sentence) => {
    const distinct: number[] = [];
    let squares = 0;
    for (const term of terms.inSentence(sentence)) {
      if (terms.weights[term] === 0 || uses[term].at(-1) === sentence) continue;
      uses[term].push(sentence);
      distinct.push(term);
      squares += terms.weights[term] ** 2;
    }
    norms[sentence] = Math.sqrt(squares);
    return distinct;
  });
  return { termsOf, uses, norms };
}
