import type { Span, Token } from '../../document/document';
import type { Written } from './beam-search';
import { bodyLength } from '../grammar/clauses';
import type { Passage } from './passage';
import { highest } from '../ranking/sentence-graph';
import type { SummaryLine } from '../summary';
import { END, END_OF_LINE, type Vocabulary } from '../features/vocabulary';

const ATTENDED_SENTENCES = 4;
const LEAST_ATTENTION = 0.05;
/** Fewer copied words from a sentence are chance, and do not make it a source. */
const SOURCE_WORDS = 3;

/** A line as the writer wrote it, before the check. */
export interface DraftLine extends SummaryLine {
  readonly keys: readonly string[];
  /** Each word's beta: how far it was generated rather than copied. */
  readonly betas: readonly number[];
}

/** The search's words as lines, in the source's own case, spacing and punctuation. */
export function draftLines(words: readonly Written[], passage: Passage, vocabulary: Vocabulary): DraftLine[] {
  const lines: Written[][] = [[]];
  for (const word of words) {
    if (word.id === END_OF_LINE || word.id === END) lines.push([]);
    else lines[lines.length - 1].push(word);
  }
  return lines.filter((line) => line.length > 0).map((line) => draftLine(line, passage, vocabulary));
}

function draftLine(words: readonly Written[], passage: Passage, vocabulary: Vocabulary): DraftLine {
  const attention = meanGraphAttention(words);
  const copiedWords = passage.sentences.map(
    (_, own) => words.filter(({ place }) => passage.sentenceAt[place] === own).length,
  );
  const claims = copiedWords.map((count, own) => count + attention[own] / 2);
  const sources = highest(claims.keys(), claims, ATTENDED_SENTENCES)
    .filter((own, order) => order === 0 || copiedWords[own] >= SOURCE_WORDS)
    .map((own) => passage.sentences[own].index);

  const main = passage.document.sentences[sources[0]];
  const tokens = words.map(({ id, place }) => passage.tokens[place] ?? generatedToken(vocabulary.words[id]));
  const keys = tokens.map(({ key }) => key);
  const quoted =
    keys.length === bodyLength(main.tokens) && keys.every((key, index) => key === main.tokens[index].key);
  const opensSentence = ({ place }: Written): boolean =>
    passage.sentences.some(({ start }) => start === place);
  const body = tokens.map(({ text, spaceBefore }, i) =>
    i > 0 && (spaceBefore || opensSentence(words[i])) ? ` ${text}` : text,
  );
  if (/^\p{Lu}/u.test(main.text) && tokens[0].kind === 'word' && /^\p{Ll}+$/u.test(body[0])) {
    body[0] = body[0][0].toUpperCase() + body[0].slice(1);
  }
  return {
    text: quoted ? main.text : body.join('').replace(/(?<![.!?]['"’”]?)$/, '.'),
    sources,
    quoted,
    attention: highest(attention.keys(), attention, ATTENDED_SENTENCES)
      .filter((own) => attention[own] >= LEAST_ATTENTION)
      .map((own) => ({ sentence: passage.sentences[own].index, weight: attention[own] })),
    copied: copiedRuns(words, passage),
    keys,
    betas: words.map(({ prediction }) => prediction.beta),
  };
}

/** Over the passage's sentences, scaled to a highest of 1. */
function meanGraphAttention(words: readonly Written[]): Float32Array {
  const sums = new Float32Array(words[0].prediction.graph.length);
  for (const { prediction } of words) {
    const total = prediction.graph.reduce((sum, weight) => sum + weight, 0);
    prediction.graph.forEach((weight, own) => (sums[own] += weight / total));
  }
  const top = Math.max(...sums);
  return sums.map((sum) => sum / top);
}

function copiedRuns(words: readonly Written[], { tokens, sentenceAt }: Passage): Span[] {
  const runs: { start: number; end: number }[] = [];
  words.forEach(({ place }, index) => {
    if (place < 0) return;
    const goesOn = words[index - 1]?.place === place - 1 && sentenceAt[place - 1] === sentenceAt[place];
    if (goesOn) runs[runs.length - 1].end = tokens[place].end;
    else runs.push({ start: tokens[place].start, end: tokens[place].end });
  });
  return runs;
}

function generatedToken(key: string): Pick<Token, 'text' | 'key' | 'kind' | 'spaceBefore'> {
  return { text: key, key, kind: 'word', spaceBefore: !/^(?:[.,;:!?%)]|'\w+|n't)$/.test(key) };
}
