/** What may go from the start of a sentence. */
import type { Clauses } from '../clauses';
import { PREPOSITIONS, SUBORDINATORS, wordSet } from '../english';
import { isAdverb, isGerund } from '../verbs';
import { ATTRIBUTIONS, type Cut, MIN_KEPT } from './cut';

const CONNECTIVE =
  /^(?:(?:however|therefore|thus|hence|moreover|furthermore|further|additionally|also|finally|lastly|next|first|firstly|second|secondly|third|specifically|consequently|accordingly|meanwhile|indeed|importantly|interestingly|notably|remarkably|surprisingly|unfortunately|similarly|likewise|nevertheless|nonetheless|overall|here|briefly|essentially|basically|(?:taken )?together|in (?:addition|particular|short|summary|conclusion|fact|essence|contrast|other words)|by contrast|on the other hand|as (?:such|a result|a consequence)|to this end|for (?:this|that) reason|more (?:specifically|precisely|importantly)|(?:in|throughout) (?:this|the present) (?:document|paper|study|article|work|proposal|section|memo|guide|tutorial|chapter)) ,|and|but|yet|note that)$/;
const LONGEST_CONNECTIVE = 6;
const DATELINE_WITHIN = 9;
const REASON = /^(?:because|since|due to|owing to|to|in order to) /;
/** In a story these set the scene; in a specification they are conditions. */
const SCENE = /^(?:after|following|despite|speaking|(?:just|less than|more than) .*(?:after|from)) /;
/** Words that may point at the part that is cut. */
const POINTERS = wordSet(`it its they their them this these those such that he she his her him one so there
  both either other another same also too similar`);

/** A word or phrase that only ties the sentence to the one before, or a dateline. */
export function connectives(clauses: Clauses): Cut[] {
  const within = Math.min(clauses.length - MIN_KEPT, DATELINE_WITHIN);
  return clauses
    .where(0, within, (_, last) => endsConnective(clauses, last) || endsDateline(clauses, last))
    .map((last) => ({ from: 0, to: last + 1 }));
}

/** A reason or a scene, up to the comma after which a whole statement begins. */
export function openings(clauses: Clauses): Cut[] {
  const start = connectives(clauses).at(0)?.to ?? 0;
  const comma = clauses.where(start, clauses.length - MIN_KEPT, (key) => key === ',').at(0);
  if (comma === undefined) return [];
  const main = clauses.mainVerb(comma + 1, clauses.length);
  if (main === undefined || !opensWithOwnSubject(clauses, comma + 1, main)) return [];
  if (clauses.has(start, comma, (key) => ATTRIBUTIONS.has(key))) return [];

  const opener = clauses.phrase(start, 8);
  // "To delete it, you call purge" is an instruction, which is false without its aim.
  const statesAim = /^(?:to|in order to) /.test(opener);
  const isAuthors = /^(?:we|this|the) /.test(clauses.phrase(comma + 1, 3));
  const isNeeded = /^(?:need|must|have|should|can|could|would|may|is|are|requires?)/.test(clauses.key(main));
  const isDate = /^since (?:\d|then|version|v\d|the (?:start|beginning))/.test(opener);
  const isReason = REASON.test(opener) && !isDate && (!statesAim || (isAuthors && !isNeeded));
  const hasOwnVerb = !opener.startsWith('since ') || clauses.verbsIn(start, comma).length > 0;
  const isScene = SCENE.test(opener) && clauses.tellsStory(main) && clauses.key(main) !== 'had';
  return (isReason && hasOwnVerb) || isScene ? [{ from: 0, to: comma + 1 }] : [];
}

function endsConnective(clauses: Clauses, last: number): boolean {
  return (
    last < LONGEST_CONNECTIVE && CONNECTIVE.test(clauses.phrase(0, last + 1)) && clauses.key(last + 1) !== ','
  );
}

/** "Paris (CNN) -- ", or a bracket that the first word follows without a space. */
export function endsDateline(clauses: Clauses, last: number): boolean {
  const next = clauses.tokens[last + 1];
  const endsBracket =
    clauses.key(last) === '--'
      ? clauses.tokens.at(last - 1)?.key === ')'
      : clauses.tokens[last].key === ')' && next.kind === 'word' && !next.spaceBefore;
  return endsBracket && /^\P{Ll}/u.test(next.text) && clauses.verbsIn(0, last).length === 0;
}

function opensWithOwnSubject(clauses: Clauses, from: number, main: number): boolean {
  const first = clauses.key(from);
  const opensPhrase =
    PREPOSITIONS.has(first) || SUBORDINATORS.has(first) || isGerund(first) || isAdverb(first);
  const namesItself = first === 'this' && main === from + 2;
  return (
    main > from &&
    !opensPhrase &&
    !clauses.has(from, main, (key) => /^(?:,|and|or|which|who)$/.test(key)) &&
    !clauses.has(main, clauses.length, (key) => key === 'this' || key === 'these') &&
    !clauses.has(from + Number(namesItself), Math.min(clauses.length, main + 6), (key) => POINTERS.has(key))
  );
}
