import type { Sentence } from '../../document/document';
import { Clauses } from './clauses';
import type { Cut } from './cuts/cut';
import { allowedCuts } from './cuts/cuts';

/** The indices of the tokens that a faithful shortening of a sentence keeps. The final mark is left out. */
export type Trim = readonly number[];

const MAX_CUTS = 5;
const MIN_TOKENS = 5;

/** Every way in which a summary may state this sentence. The first is the whole of it. */
export function trimsOf({ tokens }: Sentence): Trim[] {
  const clauses = new Clauses(tokens);
  const longestFirst = allowedCuts(clauses).sort((a, b) => b.to - b.from - (a.to - a.from));
  let choices: Cut[][] = [[]];
  for (const cut of longestFirst.slice(0, MAX_CUTS)) {
    const compatible = choices.filter((cuts) =>
      cuts.every(({ from, to }) => to <= cut.from || cut.to <= from),
    );
    choices = [...choices, ...compatible.map((cuts) => [...cuts, cut])];
  }
  const whole = Array.from({ length: clauses.length }, (_, index) => index);
  return choices
    .map((cuts) => whole.filter((index) => cuts.every(({ from, to }) => index < from || index >= to)))
    .filter((trim, choice) => choice === 0 || trim.length >= MIN_TOKENS);
}
