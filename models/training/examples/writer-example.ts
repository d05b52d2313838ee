import type { Token } from '../../../server/document/document';
import { bodyLength } from '../../../server/summary/grammar/clauses';
import { lineOptions, type Option, sentenceRules } from '../../../server/summary/writing/line-options';
import type { Passage } from '../../../server/summary/writing/passage';
import { END, END_OF_LINE, type Vocabulary } from '../../../server/summary/features/vocabulary';
import { packFloats, packIntegers, packShorts, type PackedArray } from './arrays';
import { type Matches, NO_WORD, type Reference } from './reference';

const MAX_LINES = 5;

/** What a writer is to write: each line's tokens, and the places that they are copied from, or -1. */
export type Target = readonly { readonly tokens: readonly Token[]; readonly places: readonly number[] }[];

export function writerExample(
  passage: Passage,
  reference: Reference,
  target: Target,
  topics: Float32Array,
  vocabulary: Vocabulary,
): Record<string, PackedArray> {
  const matches = passage.sentences.map(({ start, length }) =>
    reference.match(passage.tokens.slice(start, start + length)),
  );
  const uses = (ids: readonly number[], counts: readonly number[]): number[] =>
    ids.map((id) => (id === NO_WORD ? NO_WORD : (counts[id] ?? 0)));
  return {
    tokens: packShorts([passage.features]),
    lengths: packIntegers(passage.sentences.map(({ length }) => length)),
    scores: packFloats(passage.sentences.map(({ score }) => score)),
    topics: packFloats(topics),
    spellings: packShorts([passage.spellings]),
    word_uses: packShorts(matches.map(({ words }) => uses(words, reference.wordCounts))),
    pair_uses: packShorts(matches.map(({ pairs }) => uses(pairs, reference.pairCounts))),
    target_words: packIntegers(
      target.flatMap(({ tokens }, line) => [
        ...tokens.map(({ key }) => vocabulary.idOf(key)),
        line === target.length - 1 ? END : END_OF_LINE,
      ]),
    ),
    target_places: packShorts(target.map(({ places }) => [...places, -1])),
  };
}

/** The author's own summary, as in the papers. */
export function authorsTarget({ tokens: source }: Passage, reference: Reference): Target {
  const keys = source.map(({ key }) => key);
  return reference.lines.map((line) => {
    const tokens = line.slice(0, bodyLength(line));
    return { tokens, places: tokens.map(({ key }) => keys.indexOf(key)) };
  });
}

/** A target that the bundled writer can reach: the trims that come closest to the author's, best first. */
export function trimmedTarget(passage: Passage, reference: Reference): Target {
  const tokensOf = ({ places }: Option): Token[] => places.map((place) => passage.tokens[place]);
  const options = lineOptions(passage).map((option) => ({
    ...option,
    matches: reference.match(tokensOf(option)),
  }));
  const mayJoin = sentenceRules(passage);
  const lines: (Option & { matches: Matches })[] = [];
  for (let score = -1; lines.length < MAX_LINES;) {
    const open = options.filter(({ sentence }) => mayJoin(sentence, lines));
    const scores = open.map((option) => reference.score([...lines, option].map(({ matches }) => matches)));
    const best = Math.max(...scores);
    if (best <= score) break;
    lines.push(open[scores.indexOf(best)]);
    score = best;
  }
  return lines.map((line) => ({ tokens: tokensOf(line), places: line.places }));
}
