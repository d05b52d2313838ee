import { CONDITIONS, NEGATIONS, wordSet } from '../english';

/** The tokens from `from` up to `to` may be left out. */
export interface Cut {
  readonly from: number;
  readonly to: number;
}

/** The fewest tokens that stand before or after a cut at one end of a sentence. */
export const MIN_KEPT = 6;

export const ATTRIBUTIONS =
  wordSet(`said says say told according reported reports heard added insists insisted
  believes believe argues argued argue writes wrote warned warns admitted admits revealed`);

const QUALIFIERS =
  wordSet(`but although though whereas unlike optional optionally deprecated obsolete experimental temporarily
  alleged allegedly reportedly supposedly claims claimed wrongly falsely mistakenly false
  wrong bad incorrect`);

/** Such a word limits or disputes the rest of its sentence, so it is never cut. */
export function limitsMeaning(key: string): boolean {
  return NEGATIONS.has(key) || CONDITIONS.has(key) || QUALIFIERS.has(key);
}
