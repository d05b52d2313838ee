/** What may go from the middle of a sentence. */
import type { Clauses } from '../clauses';
import { PREPOSITIONS, SUBORDINATORS } from '../english';
import { isAdverb, isGerund, isParticiple } from '../verbs';
import { ATTRIBUTIONS, type Cut } from './cut';
import { connectives, endsDateline } from './openings';

const ASIDE_OPENER =
  /^(?:which|who|whose|where|including|such as|e\.g\.|i\.e\.|also known|known as|aged|pictured|however ,|therefore ,|meanwhile ,) /;
const APPOSITIVE = /^(?:an?|the|one|from|of|\d+)$/;
/** In brackets these say when or how far the sentence holds. */
const SCOPE =
  /^(?:and|or|required|needed|for|on|in|at|as|with|after|before|since|up|per|pre|post|currently|initially|within|according|by|possibly|maybe|perhaps|almost|mostly)$/;
const POINTS_ELSEWHERE = /^(?:for (?:example|instance)|as (?:defined|described|specified)) /;
const MONTH = /^(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/;

export function asides(clauses: Clauses): Cut[] {
  const afterSubject = subjectAsides(clauses);
  return [
    ...brackets(clauses),
    ...dashAsides(clauses),
    ...afterSubject,
    ...ages(clauses).filter(({ from }) => from !== afterSubject.at(0)?.from),
  ];
}

/** A lone word in brackets is often a short name that later sentences use, so it stays. */
function brackets({ enclosures, tokens }: Clauses): Cut[] {
  const isAside = ([open, close]: [number, number]): boolean => {
    const inside = tokens.slice(open + 1, close);
    const after = tokens.at(close + 1);
    if (tokens[open].key !== '(' || !tokens[open].spaceBefore || inside.length === 0) return false;
    if (after && after.kind !== 'punctuation' && !after.spaceBefore) return false;
    // After a figure it says what was measured.
    if (tokens.slice(Math.max(0, open - 2), open).some(({ kind }) => kind === 'number')) return false;
    if (inside.length === 1)
      return /^(?:left|right|centre|center|pictured|above|below)$/.test(inside[0].text);
    const isShortName = inside.every(({ text, spaceBefore }) => !spaceBefore && !/^\p{Ll}{2}/u.test(text));
    const phrase = inside.map(({ key }) => `${key} `).join('');
    return !isShortName && (!SCOPE.test(inside[0].key) || POINTS_ELSEWHERE.test(phrase));
  };
  return [...enclosures].filter(isAside).map(([open, close]) => ({ from: open, to: close + 1 }));
}

function dashAsides(clauses: Clauses): Cut[] {
  const dashes = clauses.where(
    1,
    clauses.length - 1,
    (key, index) => key === '--' && !endsDateline(clauses, index),
  );
  return dashes.length === 2 && dashes[1] > dashes[0] + 1 ? [{ from: dashes[0], to: dashes[1] + 1 }] : [];
}

/** Between a subject and its verb: "Ito, who led the work, agreed". */
function subjectAsides(clauses: Clauses): Cut[] {
  const start = connectives(clauses).at(0)?.to ?? 0;
  const commas = clauses.where(start + 1, clauses.length, (key) => key === ',');
  const from = commas.at(0);
  const resuming = commas.filter((comma, n) => n > 0 && clauses.verbFrom(comma + 1));
  // A past form after a comma may open a second aside, and then the verb is still to come.
  const close = resuming.find((comma) => clauses.verbFrom(comma + 1)?.isSure) ?? resuming.at(-1);
  if (from === undefined || close === undefined || clauses.key(close + 2) === 'by') return [];
  if (close !== resuming[0] && clauses.verbsIn(resuming[0] + 2, close).length > 0) return [];

  const first = clauses.key(start);
  const opensWithSubject = !PREPOSITIONS.has(first) && !SUBORDINATORS.has(first) && !isGerund(first);
  const hasVerbBefore = clauses.verbsIn(start, from).some((index) => !ATTRIBUTIONS.has(clauses.key(index)));
  if (!opensWithSubject || isAdverb(clauses.key(from - 1)) || hasVerbBefore) return [];
  return isSubjectAside(clauses, from, close) ? [{ from, to: close + 1 }] : [];
}

function isSubjectAside(clauses: Clauses, from: number, close: number): boolean {
  const opener = clauses.key(from + 1);
  const verbsAfterComma = clauses.verbsIn(from + 2, close).filter((index) => clauses.key(index - 1) === ',');
  if (ASIDE_OPENER.test(clauses.phrase(from + 1, 3))) return verbsAfterComma.length === 0;
  if (isParticiple(opener) && !clauses.verb(from + 1)?.isSure) {
    return clauses.verbFrom(close + 1)?.isSure === true && clauses.verbsIn(from + 2, close).length === 0;
  }
  const isList = clauses.has(from, close, (key) => key === 'and' || key === 'or');
  return APPOSITIVE.test(opener) && !isList && clauses.verbsIn(from, close).length === 0;
}

/** "met Ito, 54, in Osaka". A number in a list or a date is no age. */
function ages(clauses: Clauses): Cut[] {
  const isAge = (_: string, comma: number): boolean =>
    /^[a-z]{3,} , \d\d , (?!(?:and|or|who|from|of|an?) )[a-z]+ /.test(clauses.phrase(comma - 1, 6)) &&
    !MONTH.test(clauses.key(comma - 1));
  return clauses.where(1, clauses.length - 4, isAge).map((from) => ({ from, to: from + 3 }));
}
