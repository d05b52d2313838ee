/** Where a sentence may be cut and still say what it said: around an aside, or between clauses. */
import type { Clauses } from '../clauses';
import { asides } from './asides';
import { type Cut, limitsMeaning } from './cut';
import { endings } from './endings';
import { connectives, openings } from './openings';

export function allowedCuts(clauses: Clauses): Cut[] {
  if (!clauses.isBalanced) return [];
  const keepsMeaning = ({ from, to }: Cut): boolean =>
    !clauses.tokens.slice(from, to).some(({ key }) => limitsMeaning(key));
  return [
    ...connectives(clauses),
    ...[...openings(clauses), ...asides(clauses), ...endings(clauses)].filter(keepsMeaning),
  ];
}
