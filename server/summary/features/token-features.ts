import type { Document, Token } from '../../document/document';
import { keysOf } from '../../document/tokens';
import type { Terms } from './terms';
import type { Vocabulary } from './vocabulary';

/** A token is its word's id and five traits. All traits index one table, each in its own stretch. */
export const TOKEN_WIDTH = 6;
const [COUNT, DENSITY, PAIR_COUNT, FIRST_USE, SHAPE] = [0, 16, 28, 36, 48];

/** What both networks see of each token: rows of `TOKEN_WIDTH`, in the order of `terms.ofToken`. */
export function tokenFeatures(document: Document, terms: Terms, vocabulary: Vocabulary): Int32Array {
  const { ofToken, counts, firstSentence } = terms;
  const inTitle = terms.find(keysOf(document.title ?? ''));
  const pairTrait = pairTraits(terms);
  const countTrait = counts.map((count) => COUNT + bucket(count, 2, 16));
  const densityTrait = counts.map((count) => DENSITY + bucket(ofToken.length / count / 8, 1, 12));
  const firstUseTrait = firstSentence.map((sentence) => FIRST_USE + bucket(sentence + 1, 1.5, 12));

  const rows = new Int32Array(ofToken.length * TOKEN_WIDTH);
  let place = 0;
  document.sentences.forEach(({ tokens }, sentence) => {
    for (const token of tokens) {
      const term = ofToken[place];
      const row = place * TOKEN_WIDTH;
      const standing = (inTitle.has(term) ? 2 : 0) + (firstSentence[term] === sentence ? 1 : 0);
      rows[row] = vocabulary.idOf(token.key);
      rows[row + 1] = countTrait[term];
      rows[row + 2] = densityTrait[term];
      rows[row + 3] = pairTrait[place];
      rows[row + 4] = firstUseTrait[term];
      rows[row + 5] = SHAPE + 4 * shapeOf(token) + standing;
      place++;
    }
  });
  return rows;
}

/** How often each token and the one before it stand together in the document. */
function pairTraits({ ofToken, counts }: Terms): Int32Array {
  const pairIds = new Map<number, number>();
  const uses = [1];
  const pairOf = new Int32Array(ofToken.length);
  for (let place = 1; place < ofToken.length; place++) {
    if (counts[ofToken[place]] === 1 || counts[ofToken[place - 1]] === 1) continue;
    const pair = ofToken[place - 1] * counts.length + ofToken[place];
    let id = pairIds.get(pair);
    if (id === undefined) pairIds.set(pair, (id = uses.push(0) - 1));
    uses[id]++;
    pairOf[place] = id;
  }
  const traits = uses.map((count) => PAIR_COUNT + bucket(count, 1.5, 8));
  return pairOf.map((id) => traits[id]);
}

function bucket(value: number, stepsPerDoubling: number, buckets: number): number {
  return Math.min(buckets - 1, Math.floor(stepsPerDoubling * Math.log2(Math.max(1, value))));
}

function shapeOf({ kind, text }: Token): number {
  if (kind !== 'word') return { punctuation: 3, number: 4, code: 5 }[kind];
  const isCapital = (index: number): boolean => text.charCodeAt(index) >= 65 && text.charCodeAt(index) <= 90;
  if (!isCapital(0)) return 0;
  return isCapital(1) ? 2 : 1;
}
