/** A cautious guess at a sentence's finite verbs. A verb that it misses only costs a cut. */
import type { Token } from '../../document/document';
import { AUXILIARIES, DETERMINERS, isFunctionWord, PREPOSITIONS, SUBJECT_PRONOUNS, wordSet } from './english';

export interface Verb {
  readonly isPast: boolean;
  /** False where it may be a participle, as in "the data collected in Paris". */
  readonly isSure: boolean;
}

const SURE_PASTS =
  wordSet(`said took gave went came became began saw wrote broke fell ran rose drove flew grew
  knew threw drew chose spoke stole wore tore swore ate drank sang sank hid forgot woke died`);
const PASTS_OR_PARTICIPLES =
  wordSet(`made told left found got held kept led lost met paid sent spent won brought
  bought caught fought thought taught felt heard meant sold shot struck stood sat built fled hit put set cut
  agreed disagreed freed`);
const PARTICIPLES = wordSet(`done gone given taken seen shown known written chosen drawn thrown grown broken
  spoken stolen driven fallen hidden begun become`);
const PAST_AUXILIARIES = wordSet('was were had did');
/** Verbs of technical prose that are seldom nouns. */
const COMMON_VERBS =
  wordSet(`accept add address affect aim allow apply assume avoid become bring cause consist
  contain cover create define depend deprecate describe determine discuss enable ensure establish exist explain
  expose extend generate give help identify implement improve include indicate introduce involve lack lead let
  maintain make mean need occur offer outline perform present prevent produce propose provide receive reduce rely
  remain remove replace represent require say seek seem send serve show specify suggest support take tend want
  achieve adopt analyze appear argue attempt compare consider constitute continue convert deliver demonstrate derive
  detect develop differ eliminate emit employ encode encourage enforce enhance evaluate examine expect explore
  facilitate follow get guarantee illustrate impose integrate intend investigate keep know learn manage modify
  obtain obsolete operate permit preserve protect recommend refer reflect regulate rename resolve restrict
  retrieve reveal simplify solve standardize summarize treat verify`);
/** Verbs that open a proposal's or a manual's sentence, and are never its subject. */
const COMMANDS =
  wordSet(`add allow avoid create define deprecate describe enable ensure expose extend implement
  improve introduce make propose provide reduce remove replace require specify`);
const ADVERBS = wordSet('also now then just still often always already never only first later even thus');
const BEFORE_NO_VERB = wordSet(`be been being having - / 's very well`);
const STANDALONE_DETERMINERS = wordSet('this these those both all each many');

/** The finite verb at `index`, if that is one. */
export function verbAt(tokens: readonly Token[], index: number): Verb | undefined {
  const token = tokens.at(index);
  if (index < 0 || token?.kind !== 'word') return undefined;
  const { key } = token;
  if (index === 0) return isCommand(tokens) ? { isPast: false, isSure: true } : undefined;
  const before = keyBeforeAdverbs(tokens, index);
  const after = tokens.at(index + 1)?.key ?? '';
  const isDetermined = DETERMINERS.has(before) && !STANDALONE_DETERMINERS.has(before);
  if (isDetermined || BEFORE_NO_VERB.has(before) || PREPOSITIONS.has(before) || AUXILIARIES.has(before)) {
    return undefined;
  }
  if (after === '-' || /^\p{Lu}\p{Ll}/u.test(token.text)) return undefined;

  const hasPronoun = SUBJECT_PRONOUNS.has(before);
  if (AUXILIARIES.has(key) || (key === "'s" && hasPronoun))
    return { isPast: PAST_AUXILIARIES.has(key), isSure: true };
  if (isFunctionWord(key) || isAdverb(key)) return undefined;
  if (SURE_PASTS.has(key)) return { isPast: true, isSure: true };

  const hasObject = DETERMINERS.has(after) || after === 'how' || tokens.at(index + 1)?.kind === 'code';
  if (PASTS_OR_PARTICIPLES.has(key) || /^\w{2,}[^e]ed$/.test(key)) {
    return { isPast: true, isSure: hasPronoun || hasObject || after === 'that' };
  }
  const isThirdPerson = /[^su]s$|sses$/.test(key);
  const stems = [key.slice(0, -1), key.slice(0, -2), `${key.slice(0, -3)}y`];
  const isPresent = isThirdPerson
    ? hasPronoun || hasObject || stems.some((stem) => COMMON_VERBS.has(stem)) || key === 'uses'
    : (hasPronoun && before !== 'it' && before !== 'there') ||
      (COMMON_VERBS.has(key) && before.endsWith('s'));
  return isPresent && !isGerund(key) ? { isPast: false, isSure: true } : undefined;
}

/** It has the form of a past participle, which is often that of the past tense too. */
export function isParticiple(key: string): boolean {
  return PASTS_OR_PARTICIPLES.has(key) || PARTICIPLES.has(key) || /^\w{1,}[^e]ed$/.test(key);
}

export function isGerund(key: string): boolean {
  return /^\w{2,}ing$/.test(key) && !/(?:thing|during|string|spring|morning|evening|according)$/.test(key);
}

export function isAdverb(key: string): boolean {
  return ADVERBS.has(key) || (/\w{3}ly$/.test(key) && !/(?:pply|mily|mbly|reply)$/.test(key));
}

function isCommand([first, second]: readonly (Token | undefined)[]): boolean {
  return COMMANDS.has(first?.key ?? '') && second?.spaceBefore === true && !AUXILIARIES.has(second.key);
}

function keyBeforeAdverbs(tokens: readonly Token[], index: number): string {
  let at = index - 1;
  while (at > 0 && isAdverb(tokens[at].key)) at--;
  return tokens[at].key;
}
