/** Where a sentence may be cut and still say what it said: around an aside, or between clauses. */
import type { Clauses } from './clauses';
import {
  CONDITIONS,
  DETERMINERS,
  isFunctionWord,
  NEGATIONS,
  PREPOSITIONS,
  SUBJECT_PRONOUNS,
  SUBORDINATORS,
  wordSet,
} from './english';
import { isAdverb, isGerund } from './verbs';

/** The tokens from `from` up to `to` may be left out. */
export interface Cut {
  readonly from: number;
  readonly to: number;
}

/** What follows such a word limits or disputes the rest, so it is never cut. */
const QUALIFIERS =
  wordSet(`but although though whereas unlike optional optionally deprecated obsolete experimental
  alleged allegedly reportedly supposedly claims claimed wrongly falsely mistakenly false wrong bad incorrect`);
const ATTRIBUTIONS = wordSet('said says say told according reported reports heard added');

const OPENING_REMARK =
  /^(?:(?:however|therefore|thus|hence|moreover|furthermore|additionally|also|finally|first|second|secondly|specifically|consequently|meanwhile|indeed|importantly|interestingly|notably|unfortunately|overall|here|briefly|similarly|(?:taken )?together|in (?:addition|particular|short|summary|conclusion|fact|other words)|as (?:such|a result)|to this end|in (?:this|the present) (?:document|paper|study|article|work|proposal|section|memo)) ,|and|but|note that)$/;
const OPENING_REASON = /^(?:because|since|to|in order to) /;
const ASIDE_OPENER =
  /^(?:which|who|whose|where|including|such as|e\.g\.|i\.e\.|also known|known as|aged|pictured) /;
const AFTER_COMMA =
  /^(?:which|who|whose|where|including|such as|e\.g\.|i\.e\.|for example|for instance|especially|particularly|like|with|along with|as well as|so|because|since|as|while|despite|thus|thereby) /;
const WITHOUT_COMMA = /^(?:because|so that|in order to|such as|as well as|including) /;
/** In a story these add detail; in a specification they are conditions. */
const IN_A_STORY = /^(?:after|before|while|following|despite|as (?:he|she|they)) /;
const NEEDS_MORE =
  /^(?:(?:second|minute|hour|day|week|month|year|moment)s?|soon|long|named|look(?:s|ed)?|so|same|following|follows)$/;
const MIN_TOKENS = 6;

export function allowedCuts(clauses: Clauses): Cut[] {
  if (!clauses.isBalanced) return [];
  const cuts = [...openings(clauses), ...brackets(clauses), ...dashAsides(clauses), ...commaAsides(clauses)];
  for (let from = MIN_TOKENS; from < clauses.length - 2; from++) {
    if (mayEndAt(clauses, from)) cuts.push({ from, to: clauses.length });
  }
  const limitsMeaning = (key: string): boolean =>
    NEGATIONS.has(key) || CONDITIONS.has(key) || QUALIFIERS.has(key);
  return cuts.filter(({ from, to }) => {
    const isConnective = from === 0 && to === 1;
    return isConnective || !clauses.tokens.slice(from, to).some(({ key }) => limitsMeaning(key));
  });
}

/** A connective, a reason that the author's own action follows, or a dateline. */
function openings(clauses: Clauses): Cut[] {
  const firstComma = clauses.where(0, clauses.length, (key) => key === ',').at(0);
  const ends = clauses.where(0, Math.min(clauses.length - MIN_TOKENS, 30), (key, last) => {
    if (last < 6 && OPENING_REMARK.test(clauses.phrase(0, last + 1))) return clauses.key(last + 1) !== ',';
    if (last === firstComma)
      return OPENING_REASON.test(clauses.phrase(0, 4)) && clauses.key(last + 1) === 'we';
    return last < 9 && isDatelineEnd(clauses, last);
  });
  return ends.map((last) => ({ from: 0, to: last + 1 }));
}

/** "Paris (CNN) -- ", or a bracket that the first word follows without a space. */
function isDatelineEnd(clauses: Clauses, last: number): boolean {
  const next = clauses.tokens[last + 1];
  const endsBracket =
    clauses.key(last) === '--'
      ? clauses.tokens.at(last - 1)?.key === ')'
      : clauses.tokens[last].key === ')' && next.kind === 'word' && !next.spaceBefore;
  return endsBracket && /^\P{Ll}/u.test(next.text) && clauses.verbsIn(0, last).length === 0;
}

/** A lone word in brackets is often a short name that later sentences use, so it stays. */
function brackets({ enclosures, tokens }: Clauses): Cut[] {
  return [...enclosures]
    .filter(([open]) => tokens[open].key === '(' && tokens[open].spaceBefore)
    .filter(([open, close]) => close > open + 2 || /^\p{Ll}{4,}$/u.test(tokens[open + 1].text))
    .filter(([, close]) => !/^\w/.test(tokens.at(close + 1)?.key ?? '') || tokens[close + 1].spaceBefore)
    .map(([open, close]) => ({ from: open, to: close + 1 }));
}

function dashAsides(clauses: Clauses): Cut[] {
  const dashes = clauses.where(
    1,
    clauses.length - 1,
    (key, index) => key === '--' && !isDatelineEnd(clauses, index),
  );
  return dashes.length === 2 ? [{ from: dashes[0], to: dashes[1] + 1 }] : [];
}

/** Between a subject and its verb: "Ito, who led the work, agreed". */
function commaAsides(clauses: Clauses): Cut[] {
  const commas = clauses.where(1, clauses.length, (key) => key === ',');
  const [from, close] = [commas.at(0), commas.find((comma, n) => n > 0 && clauses.verbFrom(comma + 1))];
  if (from === undefined || close === undefined || clauses.key(close + 2) === 'by') return [];
  const opensWithSubject = !PREPOSITIONS.has(clauses.key(0)) && !SUBORDINATORS.has(clauses.key(0));
  const isSubject = opensWithSubject && !isGerund(clauses.key(0)) && !isAdverb(clauses.key(from - 1));
  const hasVerbBefore = clauses.verbsIn(0, from).some((index) => !ATTRIBUTIONS.has(clauses.key(index)));
  if (!isSubject || hasVerbBefore || OPENING_REMARK.test(clauses.phrase(0, from + 1))) return [];

  const opener = clauses.key(from + 1);
  const isList = clauses.where(from, close, (key) => key === 'and' || key === 'or').length > 0;
  const namesIt =
    /^(?:an?|from|of|\d+)$/.test(opener) && !isList && clauses.verbsIn(from, close).length === 0;
  const isAside = namesIt || ASIDE_OPENER.test(clauses.phrase(from + 1, 3));
  // A past form after the comma may be a second aside, and then the verb is still to come.
  const verbFollows =
    clauses.verbFrom(close + 1)?.isSure || !commas.some((c) => c > close && clauses.verbFrom(c + 1));
  return isAside && verbFollows ? [{ from, to: close + 1 }] : [];
}

/** Whether the tokens before `from` are a whole statement, and those from it only add to it. */
function mayEndAt(clauses: Clauses, from: number): boolean {
  const mark = clauses.key(from);
  const hasMark = [',', ';', ':', '--'].includes(mark);
  const opener = clauses.phrase(hasMark ? from + 1 : from, 4);
  if (!hasMark && mark !== 'and' && !WITHOUT_COMMA.test(opener) && !IN_A_STORY.test(opener)) return false;

  const last = clauses.tokens[from - 1];
  const endsOpen =
    last.kind === 'punctuation' ? ![')', '"', "'", '%'].includes(last.key) : isFunctionWord(last.key);
  const main = clauses.mainVerb(0, from);
  if (main === undefined || main > from - 3 || endsOpen || NEEDS_MORE.test(last.key)) return false;

  const inHead = (passes: (key: string) => boolean, start = 0): boolean =>
    clauses.where(start, from, passes).length > 0;
  const tailVerbs = clauses.verbsIn(from, clauses.length);
  const resumes = tailVerbs.some((index) => index > from + 1 && [',', '--'].includes(clauses.key(index - 1)));
  const isAttributed = clauses.where(Math.max(from, clauses.length - 7), clauses.length, (key) =>
    ATTRIBUTIONS.has(key),
  );
  const isSure = clauses.verbsIn(main, from).some((index) => clauses.verb(index)?.isSure);
  if (resumes || isAttributed.length > 0 || (!isSure && tailVerbs.length > 1)) return false;
  if (inHead((key) => /^(?:following|either|both|between|n?or)$/.test(key), main) && mark !== ';')
    return false;

  if (mark === ';') return !inHead((key) => key === ':' || key === ';');
  if (mark === ':')
    return from - main > 6 && !inHead((key) => /^(?:two|three|four|these|this)$/.test(key), main);
  if (mark === '--') return clauses.where(0, clauses.length, (key) => key === '--').length === 1;
  // "Not A because B" does not mean "not A".
  if (!hasMark && (inHead((key) => NEGATIONS.has(key) || key === 'only') || isAdverb(last.key))) return false;
  if (opener.startsWith('and ')) {
    const isInList = inHead((key) => key === ',', main);
    const isNested = inHead((key) => /^(?:that|which|who)$/.test(key) || SUBORDINATORS.has(key), main);
    return (
      !isInList && (hasMark || !isNested) && startsClause(clauses, hasMark ? from + 2 : from + 1, hasMark)
    );
  }
  if (IN_A_STORY.test(opener) && clauses.verb(main)?.isPast) return true;
  if (!hasMark)
    return WITHOUT_COMMA.test(opener) && tailVerbs.length <= (/^(?:because|so) /.test(opener) ? 2 : 0);
  return (
    AFTER_COMMA.test(opener) ||
    (isGerund(clauses.key(from + 1)) && !inHead(isGerund, Math.max(main, from - 6)))
  );
}

function startsClause(clauses: Clauses, index: number, afterComma: boolean): boolean {
  if (clauses.verbFrom(index)?.isSure) return true;
  const hasSubject =
    SUBJECT_PRONOUNS.has(clauses.key(index)) || (afterComma && DETERMINERS.has(clauses.key(index)));
  return hasSubject && clauses.mainVerb(index, clauses.length) !== undefined;
}
