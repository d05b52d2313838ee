/** A pretrained writer does not say where it looked, so a line's sources are found by their words. */
import type { Span } from '../../document/document';
import type { BriefSentence } from './brief';
import { isClaim, sharedRuns, wordsOf, type Word } from './words';

const MAX_SOURCES = 3;
/** A further source must bring more than one stray word. */
const LEAST_GAIN = 2;
/** Words that stand together in a source are better evidence than the same words apart. */
const PHRASE_WEIGHT = 2;

export interface Source {
  readonly sentence: BriefSentence;
  readonly words: readonly Word[];
}

export interface Link extends Source {
  /** How much of the line it accounts for, beyond the links before it. */
  readonly gain: number;
}

export function sourceOf(sentence: BriefSentence): Source {
  return { sentence, words: wordsOf(sentence.text) };
}

/** The fewest sentences that account for the line's words, the main one first. There is always one. */
export function linkLine(line: readonly Word[], passage: readonly Source[]): Link[] {
  const offers = passage.map((source) => ({ source, evidence: evidenceIn(source, line) }));
  const links: Link[] = [];
  let known = line.map(() => 0);
  while (links.length < MAX_SOURCES) {
    const gains = offers.map(({ evidence }) =>
      evidence.reduce((sum, weight, place) => sum + Math.max(0, weight - known[place]), 0),
    );
    const gain = Math.max(...gains);
    if (links.length > 0 && gain < LEAST_GAIN) break;
    const { source, evidence } = offers[gains.indexOf(gain)];
    links.push({ ...source, gain });
    known = known.map((weight, place) => Math.max(weight, evidence[place]));
  }
  return links;
}

/** Where the phrases that the line shares with a source stand in the document. */
export function copiedSpans(line: readonly Word[], { sentence, words }: Source): Span[] {
  let end = 0;
  const ends = sentence.tokens.map(({ text, spaceBefore }) => (end += Number(spaceBefore) + text.length));
  const tokenOf = ({ at }: Word): Span => sentence.tokens[ends.findIndex((tokenEnd) => at < tokenEnd)];
  return sharedRuns(line, words)
    .filter(({ length }) => length > 1)
    .map(({ inSource, length }) => ({
      start: tokenOf(words[inSource]).start,
      end: tokenOf(words[inSource + length - 1]).end,
    }));
}

/** For each word of the line, how strongly it suggests this source. */
function evidenceIn({ words }: Source, line: readonly Word[]): number[] {
  const evidence = line.map(() => 0);
  for (const { inLine, length } of sharedRuns(line, words)) {
    const claims = Array.from({ length }, (_, step) => inLine + step).filter((place) => isClaim(line[place]));
    for (const place of claims)
      evidence[place] = Math.max(evidence[place], claims.length > 1 ? PHRASE_WEIGHT : 1);
  }
  return evidence;
}
