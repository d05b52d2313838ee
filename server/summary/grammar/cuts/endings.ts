/** What may go from the end of a sentence: the *tail*, after a *head* that is a whole statement. */
import type { Clauses } from '../clauses';
import {
  DETERMINERS,
  isFunctionWord,
  NEGATIONS,
  PREPOSITIONS,
  RELATIVES,
  SUBJECT_PRONOUNS,
  SUBORDINATORS,
} from '../english';
import { isAdverb, isGerund, isParticiple } from '../verbs';
import { AIM, statesAim } from './aims';
import { ATTRIBUTIONS, type Cut, MIN_KEPT } from './cut';
import { connectives } from './openings';

const MARKS = [',', ';', ':', '--'];
const AFTER_COMMA =
  /^(?:which|who|whose|where|including|such as|e\.g\.|i\.e\.|for example|for instance|especially|particularly|notably|like|along with|together with|as well as|so|because|since|as|while|despite|thus|thereby|in order to|rather than|instead of|similar to|also known|known as|called|with the (?:goal|aim|intent|result)) /;
const EXAMPLES = /^(?:such as|including|as well as) /;
/** Not "so that", which may say how: "It is built so that it folds". */
const REASON = /^(?:because|since) /;
const KEEPS_SOMETHING = /^while (?:also|still|maintaining|preserving|keeping|retaining|remaining) /;
/** In a story these add detail; in a specification they are conditions. */
const IN_A_STORY = /^(?:after|before|while|following|despite|amid|ahead of|having|as|with) /;
const WORD_JOINTS = [/^(?:and|by) /, EXAMPLES, REASON, AIM, IN_A_STORY];
/** A head that ends on such a word is waiting for its tail. */
const NEEDS_MORE =
  /^(?:(?:second|minute|hour|day|week|month|year|moment)s?|soon|long|named|look(?:s|ed)?|so|same|following|follows|comes?|came|happen(?:s|ed)|things?|ways?|cases|situations|reasons?)$/;
const LISTS_ONWARD = /^(?:following|either|both|between|n?or)$/;
const MODAL = /^(?:must|should|shall|may|can|could|would|will|might|needs?|required?s?)$/;

/** A place where the sentence might end. */
interface Joint {
  readonly clauses: Clauses;
  /** The tail's first token: its mark, if it has one. */
  readonly from: number;
  /** The tail's first word, and its first few words as a phrase. */
  readonly first: number;
  readonly opener: string;
  /** The head's main verb. */
  readonly main: number;
}

export function endings(clauses: Clauses): Cut[] {
  return clauses
    .where(MIN_KEPT, clauses.length - 2, (_, from) => mayEndAt(clauses, from))
    .map((from) => ({ from, to: clauses.length }));
}

function mayEndAt(clauses: Clauses, from: number): boolean {
  const mark = clauses.key(from);
  const first = MARKS.includes(mark) ? from + 1 : from;
  const opener = clauses.phrase(first, 5);
  if (first === from && !WORD_JOINTS.some((joint) => joint.test(opener))) return false;
  const main = clauses.mainVerb(0, from) ?? unseenVerb(clauses, from);
  if (main === undefined) return false;
  const joint = { clauses, from, first, main, opener };
  if (!isWholeHead(joint) || !isMereAddition(joint)) return false;

  if (mark === ';') return !clauses.has(0, from, (key) => key === ':' || key === ';');
  if (clauses.has(main, from, (key) => LISTS_ONWARD.test(key))) return false;
  if (mark === '--') return mayEndAtDash(joint);
  if (mark === ':') return mayEndAtColon(joint);
  return mark === ',' ? mayEndAtComma(joint) : mayEndAtWord(joint);
}

/** Before a last clause that no comma closes, the main verb must have come, though it was not recognized. */
function unseenVerb(clauses: Clauses, from: number): number | undefined {
  const isLastClause =
    /^(?:, (?:which|who|including|such as|because|so)|(?:as|after|while) (?:he|she|they)) /.test(
      clauses.phrase(from, 4),
    ) && !clauses.has(from + 1, clauses.length, (key) => MARKS.includes(key));
  const isPlain = !clauses.has(0, from, (key, index) => {
    const opensPhrase = index === 0 && (PREPOSITIONS.has(key) || isGerund(key));
    return opensPhrase || MARKS.includes(key) || RELATIVES.has(key) || SUBORDINATORS.has(key);
  });
  const isSentence = clauses.tokens.at(-1)?.key === '.' && clauses.verbsIn(from, clauses.length).length <= 1;
  return isLastClause && isPlain && isSentence ? 1 : undefined;
}

function isWholeHead({ clauses, from, main }: Joint): boolean {
  const last = clauses.tokens[from - 1];
  const endsOpen =
    last.kind === 'punctuation' ? ![')', '"', "'", '%'].includes(last.key) : isFunctionWord(last.key);
  const hidesComma = clauses.key(from - 2) === ',' && last.kind === 'punctuation';
  const isSure = clauses.verbsIn(main, from).some((index) => clauses.verb(index)?.isSure);
  // A past form may be a participle in the subject, whose verb then stands in the tail.
  const verbMayFollow = !isSure && clauses.verbsIn(from, clauses.length).length > 1;
  const opensList = clauses.tokens
    .slice(0, from)
    .some(({ key }, at, head) => /^[ia1]$/.test(key) && head.at(at + 1)?.key === ')');
  return (
    !opensList && main <= from - 3 && !endsOpen && !hidesComma && !NEEDS_MORE.test(last.key) && !verbMayFollow
  );
}

/** The tail neither takes the head up again nor says whose claim it is. */
function isMereAddition({ clauses, from }: Joint): boolean {
  const resumes = clauses
    .verbsIn(from + 2, clauses.length)
    .some((index) => [',', '--'].includes(clauses.key(index - 1)));
  const start = connectives(clauses).at(0)?.to ?? 0;
  const drawsConclusion =
    SUBORDINATORS.has(clauses.key(start)) &&
    (!clauses.has(start, from, (key) => key === ',') ||
      clauses.has(from + 1, clauses.length, (key) => key === 'then' || key === ','));
  const lastWords = Math.max(from, clauses.length - 7);
  return (
    !resumes && !drawsConclusion && !clauses.has(lastWords, clauses.length, (key) => ATTRIBUTIONS.has(key))
  );
}

/** Between capitals a dash may be part of a name. */
function mayEndAtDash({ clauses, from }: Joint): boolean {
  const isInName = [from - 1, from + 1].every((index) => /^\p{Lu}/u.test(clauses.tokens[index].text));
  return !isInName && clauses.where(0, clauses.length, (key) => key === '--').length === 1;
}

function mayEndAtColon({ clauses, from, main }: Joint): boolean {
  const announces = clauses.has(0, from, (key) =>
    /^(?:two|three|four|five|one|these|this|several)$/.test(key),
  );
  const last = clauses.key(from - 1);
  return from - main > 6 && !announces && !isGerund(last) && !isParticiple(last);
}

function mayEndAtComma(joint: Joint): boolean {
  const { clauses, from, first, main, opener } = joint;
  // A colon opens a list, and "from" waits for its "to".
  if (clauses.has(main, from, (key) => key === ':') || awaitsTo(joint)) return false;
  if (opener.startsWith('and ')) return joinsClauses(joint);
  if (interruptsVerb(joint)) return false;
  if (/^as (?:of|long|soon|far) /.test(opener)) return false;
  // These may be conditions, unless they end a story.
  if (opener.startsWith('where ')) return isStory(joint);
  if (AFTER_COMMA.test(opener)) return true;
  if (IN_A_STORY.test(opener)) return isStory(joint) && !/^(?:has|have)$/.test(clauses.key(main));
  // "A, doing B, and C" and "for doing A, doing B" are lists.
  const isList =
    clauses.has(
      first,
      clauses.length,
      (key, index) => key === ',' && /^(?:and|or|etc)/.test(clauses.key(index + 1)),
    ) || clauses.has(Math.max(main + 2, from - 8), from, (key) => isGerund(key) || key === ',');
  const goesOn = clauses.key(first + 1);
  const isVerbal =
    isFunctionWord(goesOn) || clauses.tokens[first + 1].kind !== 'word' || goesOn.endsWith('s');
  // A hyphen makes an adjective of it, as in "a quick, caching-based design".
  return !isList && isGerund(clauses.key(first)) && isVerbal && !/^(?:and|or|,|-)$/.test(goesOn);
}

/** "We found, by two methods, that…": a phrase in commas stands between a verb and its object. */
function interruptsVerb({ clauses, from, main }: Joint): boolean {
  return clauses.has(
    main + 1,
    from,
    (key, index) =>
      key === ',' && isParticiple(clauses.key(index - 1)) && PREPOSITIONS.has(clauses.key(index + 1)),
  );
}

function awaitsTo({ clauses, from, main }: Joint): boolean {
  return (
    clauses.has(main, from, (key) => key === 'from') &&
    clauses.has(from, clauses.length, (key, index) => key === 'to' && clauses.key(index - 1) === ',')
  );
}

function mayEndAtWord(joint: Joint): boolean {
  const { clauses, from, first, main, opener } = joint;
  const last = clauses.key(from - 1);
  // "Not A because B" does not mean "not A".
  if (
    clauses.has(0, from, (key) => NEGATIONS.has(key) || key === 'only' || key === 'whether') ||
    isAdverb(last)
  )
    return false;
  if (opener.startsWith('and ')) return joinsClauses(joint);

  const tailVerbs = clauses.verbsIn(from, clauses.length);
  if (EXAMPLES.test(opener)) {
    // "Avoid names such as x": a bare noun is nothing without its examples.
    const isBareNoun = clauses.has(
      from - 2,
      from,
      (key, index) =>
        isFunctionWord(key) || isGerund(key) || index === main || MODAL.test(clauses.key(index - 1)),
    );
    return tailVerbs.length === 0 && (!isBareNoun || opener.startsWith('as well')) && !isParticiple(last);
  }
  const isRule = clauses.has(0, from, (key) => MODAL.test(key)) || main === 0;
  if (opener.startsWith('since '))
    return tailVerbs.length === 1 && !clauses.tellsStory(main) && !clauses.verb(tailVerbs[0])?.isPast;
  if (REASON.test(opener)) return tailVerbs.length <= 2;
  if (AIM.test(opener)) return !isRule && tailVerbs.length <= 1 && statesAim(clauses, from, main);
  if (KEEPS_SOMETHING.test(opener)) return !isRule;
  if (opener.startsWith('by ')) {
    const isMeans = isGerund(clauses.key(first + 1)) && tailVerbs.length <= 1;
    return (
      isMeans && from - main > 5 && !isParticiple(last) && !clauses.has(0, from, (key) => MODAL.test(key))
    );
  }
  if (!IN_A_STORY.test(opener) || isRule || opener.startsWith('with ')) return false;
  // A last verb with nothing after it said only when.
  if (clauses.verb(from - 1)) return false;
  if (opener.startsWith('as ')) return tellsWhatElseHappened(joint);
  const tellsOfPast = tailVerbs.some((index) => clauses.verb(index)?.isPast && clauses.verb(index)?.isSure);
  const needsTime = opener.startsWith('before ') && clauses.has(0, from, (key) => key === 'had');
  return (isStory(joint) || tellsOfPast) && !needsTime;
}

function isStory({ clauses, main }: Joint): boolean {
  return (
    clauses.tellsStory(main) || clauses.has(0, clauses.length, (key) => /^(?:he|she|his|her)$/.test(key))
  );
}

/** "… as a storm hit the coast", but not "… as a storm" or "as high as it was". */
function tellsWhatElseHappened(joint: Joint): boolean {
  const { clauses, from, first } = joint;
  if (clauses.has(0, from, (key) => /^(?:as|so|such|same)$/.test(key))) return false;
  if (/^(?:he|she|they)$/.test(clauses.key(first + 1))) return true;
  const verb = clauses.mainVerb(first + 1, clauses.length);
  if (verb === undefined || verb === first + 1 || !clauses.verb(verb)?.isSure) return false;
  const isOneSubject = !clauses.has(first + 1, verb, (key) => key === ',' || SUBORDINATORS.has(key));
  return isStory(joint) && isOneSubject && verb - first <= 5;
}

/** Whether "and" opens a clause of its own, or a second verb of the head's subject. */
function joinsClauses({ clauses, from, first, main }: Joint): boolean {
  const afterComma = first > from;
  const isNested = clauses.has(
    main,
    from,
    (key) => /^(?:that|which|who|where|how)$/.test(key) || SUBORDINATORS.has(key),
  );
  if (clauses.has(main, from, (key) => key === ',') || (isNested && !afterComma)) return false;

  const next = first + 1;
  const verb = clauses.verbFrom(next);
  const isSecondPast =
    verb?.isPast &&
    clauses.tellsStory(main) &&
    PREPOSITIONS.has(clauses.key(next + 1)) &&
    !isParticiple(clauses.key(from - 1));
  if (verb?.isSure || isSecondPast) return true;
  const own = clauses.mainVerb(next, clauses.length);
  if (own === undefined) return false;
  const hasSubject =
    DETERMINERS.has(clauses.key(next)) || (own - next <= 5 && clauses.verb(own)?.isSure === true);
  return SUBJECT_PRONOUNS.has(clauses.key(next)) || (afterComma && hasSubject);
}
