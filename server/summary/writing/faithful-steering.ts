import type { Move, Steering } from './beam-search';
import type { Prediction } from './decoder';
import { type ExpectedContent, NOTHING_SAID, type Said } from './expected-content';
import type { Limits } from './limits';
import { lineOptions, type Option, sentenceRules } from './line-options';
import type { Writer } from '../model';
import type { Passage } from './passage';
import { END, END_OF_LINE } from '../features/vocabulary';

/** In expected matches with an author's summary. Both were chosen on the technical validation split. */
const WORD_COST = 0.26;
const QUOTE_COST = 4.6;
/** A line that leaves out fewer tokens than this pays a part of the quote's cost. */
const REAL_CUT = 2;
/** The first line comes from a sentence with at least this share of the best score. */
const LEAD_SHARE = 0.6;

interface State {
  readonly lines: readonly Option[];
  readonly said: Said;
  readonly gain: number;
  /** The options that begin with the words of the open line, best first, and how many those words are. */
  readonly open: readonly (Option & { readonly gain: number })[];
  readonly written: number;
}

/**
 * The bundled writer's search: every line is a faithful trim of one sentence. A hypothesis is credited with
 * the best line that it can still finish, so one with a dull opening is not lost from the beam.
 */
export function faithfulSteering(
  passage: Passage,
  writer: Writer,
  limits: Limits,
  content: ExpectedContent,
): Steering<State> {
  const options = lineOptions(passage);
  const ids = passage.tokens.map(({ key }) => writer.vocabulary.idOf(key));
  const mayJoin = sentenceRules(passage);
  const top = Math.max(...passage.sentences.filter((_, s) => mayJoin(s, [])).map(({ score }) => score));
  const { contentWeight } = writer.search;

  const betweenLines = (lines: readonly Option[], said: Said, gain: number): State => {
    const room = lines.length === 0 ? Infinity : limits.maxTokens - tokensIn(lines);
    const least = top * Math.max(limits.leastShare, lines.length === 0 ? LEAD_SHARE : 0);
    const open = (lines.length < limits.maxLines ? options : [])
      .filter(({ sentence, places }) => places.length <= room && mayJoin(sentence, lines))
      .filter(({ sentence }) => passage.sentences[sentence].score >= least)
      .map((option) => ({
        ...option,
        gain:
          content.gain(option.places, said, WORD_COST) - QUOTE_COST * Math.max(0, 1 - option.cut / REAL_CUT),
      }))
      .sort((a, b) => b.gain - a.gain);
    return { lines, said, gain, open, written: 0 };
  };

  const moves = (state: State, { generated, attention, beta }: Prediction): Move<State>[] => {
    const { open, written } = state;
    const allowed: Move<State>[] = [];
    const allow = (id: number, place: number, chance: number, gain: number, next: () => State): void => {
      allowed.push({ word: { id, place }, probability: chance + 1e-9, bonus: contentWeight * gain, next });
    };
    for (const option of open) {
      const place = option.places.at(written);
      const gain = state.gain + option.gain;
      if (place === undefined) {
        const lines = [...state.lines, option];
        const next = betweenLines(lines, content.after(option.places, state.said), gain);
        const [mayGoOn, mayEnd] = [
          next.open.length > 0,
          next.open.length === 0 || tokensIn(lines) >= limits.minTokens,
        ];
        // Where the limits leave no choice, the decoder's wish to stop or go on counts for either.
        const chance = (id: number): number =>
          mayGoOn && mayEnd ? generated[id] : generated[END] + generated[END_OF_LINE];
        if (mayGoOn) allow(END_OF_LINE, -1, chance(END_OF_LINE), gain + next.open[0].gain, () => next);
        if (mayEnd) allow(END, -1, chance(END), gain, () => next);
      } else if (!allowed.some(({ word }) => word.place === place)) {
        const next = (): State => ({
          ...state,
          open: open.filter(({ places }) => places[written] === place),
          written: written + 1,
        });
        allow(ids[place], place, (1 - beta) * attention[place], gain, next);
      }
    }
    const total = allowed.reduce((sum, { probability }) => sum + probability, 0);
    return allowed.map((move) => ({ ...move, probability: move.probability / total }));
  };
  return { start: betweenLines([], NOTHING_SAID, 0), moves };
}

function tokensIn(lines: readonly Option[]): number {
  return lines.reduce((sum, { places }) => sum + places.length + 1, 0);
}
