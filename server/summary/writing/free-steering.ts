import type { Move, Steering } from './beam-search';
import type { Prediction, Word } from './decoder';
import type { Limits } from './limits';
import type { Writer } from '../model';
import type { Passage } from './passage';
import { highest } from '../ranking/sentence-graph';
import { END, END_OF_LINE } from '../features/vocabulary';

/** The words so far: a generated word as its id, any other as the generated count plus its first place. */
type Choices = readonly number[];

/** The papers' search: any likely word, but no trigram twice and no end before the least length. */
export function freeSteering(passage: Passage, writer: Writer, limits: Limits): Steering<Choices> {
  const { generatedWords, beamSize } = writer.search;
  const ids = passage.tokens.map(({ key }) => writer.vocabulary.idOf(key));
  const choiceAt = ids.map((id, place) =>
    id > END && id < generatedWords ? id : generatedWords + passage.spellings[place],
  );

  const moves = (choices: Choices, { generated, attention, beta }: Prediction): Move<Choices>[] => {
    const chances = new Float32Array(generatedWords + choiceAt.length);
    chances.set(generated);
    choiceAt.forEach((choice, place) => (chances[choice] += (1 - beta) * attention[place]));
    const move = (choice: number): Move<Choices> => ({
      word: wordOf(choice, attention),
      probability: Math.max(chances[choice], 1e-20),
      bonus: 0,
      next: () => [...choices, choice],
    });
    if (choices.length >= limits.maxTokens) return [move(END)];

    const isLastLine = choices.filter((choice) => choice === END_OF_LINE).length === limits.maxLines - 1;
    if (isLastLine) [chances[END], chances[END_OF_LINE]] = [chances[END] + chances[END_OF_LINE], 0];
    const opensLine = (choices.at(-1) ?? END_OF_LINE) === END_OF_LINE;
    chances.fill(0, 0, opensLine ? END + 1 : END_OF_LINE);
    if (choices.length < limits.minTokens && !isLastLine) chances[END] = 0;
    for (const choice of repeatingTrigram(choices)) chances[choice] = 0;
    const likeliest = highest(chances.keys(), chances, beamSize + 1).filter((choice) => chances[choice] > 0);
    return (likeliest.length > 0 ? likeliest : [END]).map(move);
  };

  /** A word that the source holds counts as copied from its most attended place. */
  const wordOf = (choice: number, attention: Float32Array): Word => {
    const places = [...choiceAt.keys()].filter((place) => choiceAt[place] === choice);
    const [place = -1] = highest(places, attention, 1);
    return { id: place < 0 ? choice : ids[place], place };
  };
  return { start: [], moves };
}

/** The words that would repeat a trigram if they came next. */
export function repeatingTrigram(words: readonly number[]): number[] {
  const [first, second] = words.slice(-2);
  return words.filter((_, index) => index >= 2 && words[index - 2] === first && words[index - 1] === second);
}
