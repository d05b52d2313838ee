import type { Document, Section } from '../../document/document';
import { keysOf } from '../../document/tokens';
import type { SentenceGraph } from '../summary';
import type { Terms } from './terms';
import { PAD, type Vocabulary } from './vocabulary';

export const SENTENCE_WIDTH = 34;
/** The first words of a sentence's own heading, then those of the heading above it. */
export const HEADING_WIDTH = 6;
const OPENING_SENTENCES = 5;

/** Where each sentence stands and how central its words are: rows of `SENTENCE_WIDTH`, each value near 0 to 1. */
export function sentenceFeatures(document: Document, terms: Terms, graph: SentenceGraph): Float32Array {
  const { sentences, sections, title } = document;
  const total = sentences.length;
  const inTitle = terms.find(keysOf(title ?? ''));
  const inHeading = sections.map(({ path }) => terms.find(keysOf(path.at(-1) ?? '')));
  const centrality = centralities(terms);
  const [earlierLinks, laterLinks] = [new Float32Array(total), new Float32Array(total)];
  graph.overlap.forEach((overlap, edge) => {
    laterLinks[graph.from[edge]] += overlap;
    earlierLinks[graph.to[edge]] += overlap;
  });
  const sectionSizes = new Int32Array(sections.length);
  for (const { section } of sentences) sectionSizes[section]++;

  const rows = new Float32Array(total * SENTENCE_WIDTH);
  const lastSeenIn = new Int32Array(terms.counts.length).fill(-1);
  let [sectionsBefore, inSection, inBlock] = [-1, 0, 0];
  sentences.forEach((sentence, index) => {
    const opensSection = sentence.section !== sentences[index - 1]?.section;
    if (opensSection) sectionsBefore++;
    inSection = opensSection ? 0 : inSection + 1;
    inBlock = sentence.opensBlock ? 0 : inBlock + 1;
    const { path, role } = sections[sentence.section];
    const content: number[] = [];
    for (const term of terms.inSentence(index)) {
      if (terms.weights[term] > 0 && lastSeenIn[term] !== index) content.push(term);
      lastSeenIn[term] = index;
    }
    const count = (holds: (term: number) => boolean): number => content.filter(holds).length;
    const closingMark = sentence.tokens[sentence.tokens.length - 1].key;

    const row = [
      ...[1 / (1 + index), scale(index), index / total, 1 / (total - index), scale(total)],
      ...[1 / (1 + inSection), scale(inSection), inSection / sectionSizes[sentence.section]],
      ...[scale(sectionSizes[sentence.section]), 1 / (1 + sectionsBefore), scale(sectionsBefore)],
      ...[Math.min(path.length, 5) / 3, 1 / (1 + inBlock), scale(sentence.tokens.length)],
      ...[Math.min(sentence.tokens.length, 100) / 40, 2 * centrality[index]],
      ...[Math.log1p(earlierLinks[index]), Math.log1p(laterLinks[index])],
      count((term) => inTitle.has(term)) / (inTitle.size || 1),
      count((term) => inHeading[sentence.section].has(term)) / (inHeading[sentence.section].size || 1),
      count((term) => terms.firstSentence[term] === index) / (content.length || 1),
      count((term) => terms.firstSentence[term] < OPENING_SENTENCES) / (content.length || 1),
      count((term) => terms.counts[term] === 1) / (content.length || 1),
      ...[sentence.block === 'item', sentence.block === 'quote', sentence.block === 'note'].map(Number),
      ...[role === 'summary', role === 'rejected', role === 'boilerplate', sentence.isLeadIn].map(Number),
      ...[sentence.speaker !== undefined, title !== undefined, closingMark === '.'].map(Number),
      Number(sentences[index + 1]?.opensBlock ?? true),
    ];
    rows.set(row, index * SENTENCE_WIDTH);
  });
  return rows;
}

/** Rows of `HEADING_WIDTH` word ids, one for each sentence. */
export function headingWords({ sentences, sections }: Document, vocabulary: Vocabulary): Int32Array {
  const firstWords = (heading = ''): number[] => {
    const words = keysOf(heading).filter((key) => /^\p{L}/u.test(key));
    return Array.from({ length: HEADING_WIDTH / 2 }, (_, i) => (words[i] ? vocabulary.idOf(words[i]) : PAD));
  };
  const ofSection = sections.map(({ path }: Section) => [
    ...firstWords(path.at(-1)),
    ...firstWords(path.at(-2)),
  ]);
  const rows = new Int32Array(sentences.length * HEADING_WIDTH);
  sentences.forEach(({ section }, index) => rows.set(ofSection[section], index * HEADING_WIDTH));
  return rows;
}

/** The cosine of each sentence's weighted terms with the whole document's. */
function centralities(terms: Terms): Float32Array {
  const whole = terms.weights.map((weight, term) => weight * terms.counts[term]);
  const wholeNorm = Math.sqrt(whole.reduce((sum, value) => sum + value ** 2, 0));
  return Float32Array.from({ length: terms.offsets.length - 1 }, (_, sentence) => {
    let [product, squares] = [0, 0];
    for (const term of terms.inSentence(sentence)) {
      product += terms.weights[term] * whole[term];
      squares += terms.weights[term] ** 2;
    }
    return product && product / (Math.sqrt(squares) * wholeNorm);
  });
}

/** Capped, so that a book's numbers stay within those seen in training. */
function scale(count: number): number {
  return Math.log1p(Math.min(count, 1000)) / 4;
}
