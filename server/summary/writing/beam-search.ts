import { type Covscore, firstCovscore, nextCovscore } from './covscore';
import type { Decoder, Prediction, Word } from './decoder';
import type { Checkpoint, Search } from '../model';
import { END, START } from '../features/vocabulary';

/** Says which words may come next. `State` is what it remembers of one hypothesis. */
export interface Steering<State> {
  readonly start: State;
  moves(state: State, prediction: Prediction): Move<State>[];
}

export interface Move<State> {
  readonly word: Word;
  readonly probability: number;
  /** Added to the score of the whole hypothesis, in place of the last move's. */
  readonly bonus: number;
  /** Called only if the move stays in the beam. */
  readonly next: () => State;
}

/** A written word, with the step that chose it. */
export interface Written extends Word {
  readonly prediction: Prediction;
}

interface Hypothesis<State> {
  readonly words: readonly Written[];
  /** The row of the last step that it came from. */
  readonly parent: number;
  readonly logProbability: number;
  readonly covscore: Covscore;
  readonly score: number;
  readonly state: State;
}

/** The best summary that the steering allows, ending with END; no words if it allows none. */
export async function beamSearch<State>(
  decoder: Decoder,
  steering: Steering<State>,
  search: Search,
  checkpoint: Checkpoint,
): Promise<readonly Written[]> {
  const covscore = firstCovscore(decoder.places);
  let beam: Hypothesis<State>[] = [
    { words: [], parent: 0, logProbability: 0, covscore, score: 0, state: steering.start },
  ];
  let best: Hypothesis<State> | undefined;
  let finished = 0;

  for (let length = 1; beam.length > 0; length++) {
    await checkpoint(Math.min(1, length / search.maxTokens));
    const predictions = await decoder.step(
      beam.map(({ parent }) => parent),
      beam.map(({ words }) => words.at(-1) ?? { id: START, place: -1 }),
    );
    const offers = beam.flatMap((from, row) => {
      const covscore = search.covscoreWeight
        ? nextCovscore(from.covscore, predictions[row].attention)
        : from.covscore;
      return steering.moves(from.state, predictions[row]).map((move) => {
        const logProbability = from.logProbability + Math.log(move.probability);
        const fluency = logProbability / lengthPenalty(length, search.alpha);
        const score = fluency - search.covscoreWeight * covscore.value + move.bonus;
        return { from, row, move, logProbability, covscore, score };
      });
    });

    beam = [];
    for (const { from, row, move, ...scored } of offers.sort((a, b) => b.score - a.score)) {
      if (beam.length === search.beamSize) break;
      const words = [...from.words, { ...move.word, prediction: predictions[row] }];
      const hypothesis = { ...scored, words, parent: row, state: move.next() };
      if (move.word.id !== END) beam.push(hypothesis);
      else if (finished++ === 0 || hypothesis.score > (best?.score ?? 0)) best = hypothesis;
    }
    if (best && finished >= search.beamSize && best.score >= (beam.at(0)?.score ?? -Infinity)) break;
  }
  return best?.words ?? [];
}

/** Gehrmann et al.'s, which the first paper adopts. */
export function lengthPenalty(length: number, alpha: number): number {
  return ((5 + length) / 6) ** alpha;
}
