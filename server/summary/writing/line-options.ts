import { repeats } from '../ranking/key-sentences';
import type { Passage } from './passage';
import { needsPrevious } from '../grammar/standing';
import { trimsOf } from '../grammar/trims';

/** A line that the summary may hold: a trim of one of the passage's sentences. */
export interface Option {
  readonly sentence: number;
  readonly places: readonly number[];
  /** How many of the sentence's tokens it leaves out. */
  readonly cut: number;
}

export function lineOptions({ document, sentences, terms, focus }: Passage): Option[] {
  const inFocus = ({ places }: Option): number => places.filter((place) => focus?.has(terms[place])).length;
  return sentences.flatMap(({ index, start }, sentence) => {
    const options = trimsOf(document.sentences[index]).map((trim, _, [whole]) => ({
      sentence,
      places: trim.map((token) => start + token),
      cut: whole.length - trim.length,
    }));
    return options.filter((option) => inFocus(option) === inFocus(options[0]));
  });
}

/** Whether a sentence may follow these lines: it repeats none, and has the one that it leans on. */
export function sentenceRules({
  document,
  sentences,
}: Passage): (sentence: number, lines: readonly Option[]) => boolean {
  const leans = sentences.map(({ index }) => needsPrevious(document, index));
  const own = sentences.map(({ index }) => document.sentences[index]);
  const alike = own.map((sentence) => own.map((other) => sentence === other || repeats(sentence, other)));
  return (sentence, lines) =>
    !lines.some((line) => alike[sentence][line.sentence]) &&
    (!leans[sentence] ||
      lines.some((line) => sentences[line.sentence].index === sentences[sentence].index - 1));
}
