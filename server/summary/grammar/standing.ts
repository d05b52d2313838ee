/** Which sentences may speak for their document, whatever their scores. */
import type { Document, Sentence } from '../../document/document';
import { Clauses } from './clauses';
import { isFunctionWord, wordSet } from './english';
import { verbAt } from './verbs';

const POINTERS = wordSet('this these those that');
const SELF =
  wordSet(`document memo specification spec standard proposal rfc pep eip erc bip cip fip kep jep nep xep
  eep enhancement design blueprint paper study article work chapter guide topic tutorial page manual book report
  note project package library module crate plugin tool repository repo program file extension protocol feature
  release meeting week year month morning weekend summer`);
const BACKWARD_OPENING =
  /^(?:otherwise|instead|then|also|(?:the )?(?:latter|former)|its|their|anything else|for (?:example|instance)|that is|doing so|to do so|in (?:which|either) case|some (?:are|have)|to \w+ (?:\w+ )?(?:this|that) ,)(?: |$)/;
const BACKWARD_ENDING = /\b(?:in (?:this|that) case|this way)\W*$/;
const BACKWARD_WORD = /\b(?:aforementioned|the above|(?:ed|shown|seen|as) above)\b/i;
const ERRAND =
  /^(?:please\b|(?:see|visit|check out|sign up|subscribe|star|sponsor|refer to|learn more|read more|thanks|thank you|click here|feel free|discussion at|(?:\w+ )?(?:documentation|docs) (?:is|are|can be found) (?:available )?(?:at|on|here)|you can (?:check|find|see)|(?:published|released|licensed|distributed) under)\b|(?:for|to (?:learn|read|find out)) [^,]{3,90}, (?:please )?(?:see|visit|view|read|check out|refer to|go to|consult)\b)/i;
const APPEAL =
  /\b(?:join (?:our|us)|special thanks|is a (?:registered )?trademark|is (?:\w+ )?under the [\w .-]{1,30} licen[cs]e)\b/i;
const GLOSSARY = /^[\W\d]*(?:glossary|definitions|terminology|terms)\b/i;
const HOUSEKEEPING =
  /^\W*(?:install(?:ation|ing)?|contribut(?:e|ing|ions?|ors)|donat(?:e|ions?)|community|code of conduct|(?:running (?:the )?)?tests|related(?: projects)?|(?:special )?thanks(?: to)?|(?:\w+ )?(?:sponsors|backers)|authors?|maintainers?|credits|who(?: is|['’]s)? us(?:es|ing) .{1,30}|used by|testimonials)\W*$/i;
/** What stands here is not settled, and reads as if it were once it is taken out. */
const UNSETTLED = /^[\W\d]*(?:open|unresolved) (?:questions|issues)\b/i;
const ADVICE = /\b(?:recommended|advised|proposed|suggested|preferred|discouraged|decided) to\b/;
const MIN_WORDS = 3;

/** Sentences that say what the document rejects, and its boilerplate, unless it holds nothing else. */
export function isSetAside(document: Document): (index: number) => boolean {
  const hasRole = ({ section }: Sentence): boolean =>
    ['rejected', 'boilerplate'].includes(document.sections[section].role);
  const hasBody = !document.sentences.every(hasRole);
  return (index) => hasBody && hasRole(document.sentences[index]);
}

/** It sends the reader elsewhere, asks a favour, or stands among open questions or in a part that every project has. */
export function isErrand({ sentences, sections }: Document, index: number): boolean {
  const { text, section } = sentences[index];
  const { path } = sections[section];
  return (
    ERRAND.test(text) ||
    APPEAL.test(text) ||
    HOUSEKEEPING.test(path.at(-1) ?? '') ||
    path.some((title) => UNSETTLED.test(title))
  );
}

/** A whole statement: no lead-in, question, fragment, aside in brackets, row of links or part of a longer quotation. */
export function isStatement({ tokens, isLeadIn }: Sentence): boolean {
  const words = tokens.filter(({ kind }) => kind !== 'punctuation').length;
  const endsOpen = /^(?:[?,]|and|or)$/.test(tokens.at(-1)?.key ?? '');
  const clauses = new Clauses(tokens);
  const isAside = tokens[0].key === '(' && (clauses.enclosures.get(0) ?? 0) >= tokens.length - 2;
  const isMenu = tokens.filter(({ key }) => /^[·•|]$/.test(key)).length > 1;
  return !isLeadIn && words >= MIN_WORDS && !endsOpen && !isAside && !isMenu && clauses.isBalanced;
}

/** "In this mode, writes are lost": without the sentence before it, it would point at the wrong thing. */
export function leansBack({ sentences }: Document, index: number): boolean {
  const { text, tokens, section } = sentences[index];
  if (sentences[index - 1]?.section !== section) return false;
  const keys = tokens.slice(0, 6).map(({ key }) => key);
  if (BACKWARD_OPENING.test(keys.join(' ')) || BACKWARD_ENDING.test(text)) return true;

  const afterRemark = keys[1] === ',' ? 2 : Number(['and', 'but', 'so'].includes(keys[0]));
  const at = afterRemark + Number(/^(?:in|for|with|under|on|at|by|after)$/.test(keys[afterRemark]));
  if (keys[at] === 'they' || keys[at] === 'such') return true;
  if (keys[at] === 'it') return !isEmptySubject(tokens.slice(at + 1, at + 7).map(({ key }) => key));
  if (!POINTERS.has(keys[at])) return false;
  return verbAt(tokens, at + 1) !== undefined || !keys.slice(at + 1, at + 3).some((key) => SELF.has(key));
}

/**
 * It leans back, or points back further in: "The client must handle this". In a summary the pointer would
 * seem to mean the line before. A document's word on itself is too useful to lose for that.
 */
export function needsPrevious(document: Document, index: number): boolean {
  if (leansBack(document, index)) return true;
  const { text, tokens, section } = document.sentences[index];
  if (document.sentences[index - 1]?.section !== section) return false;
  const keys = tokens.map(({ key }) => key);
  const clauses = new Clauses(tokens);
  if (keys.includes('they') && clauses.verbsIn(0, keys.indexOf('they')).length === 0) return true;
  const pointers = [...keys.keys()].filter((at) => /^(?:this|these)$/.test(keys[at]));
  const namesItself = (at: number): boolean =>
    !isFunctionWord(keys[at + 1] ?? '') && keys.slice(at + 1, at + 3).some((key) => SELF.has(key));
  if (pointers.some(namesItself)) return false;
  if (pointers.length === 0) return BACKWARD_WORD.test(text);
  // What it points at may be an earlier clause of its own.
  const comma = keys.lastIndexOf(',', pointers[0]);
  return comma < 0 || clauses.verbsIn(0, comma).length === 0;
}

/** One of a list's or a glossary's parameters, terms or features, which means little without its list. */
export function isListEntry({ sentences, sections }: Document, index: number): boolean {
  const { text, tokens, block, section } = sentences[index];
  const namesTerm = tokens.slice(1, 4).some(({ key }) => key === '--');
  if (GLOSSARY.test(sections[section].path.at(-1) ?? '')) return true;
  if (block !== 'item' || sections[section].version) return false;
  const isLabel =
    (!text.endsWith('.') || /^(?:An?|The) /.test(text)) &&
    new Clauses(tokens).mainVerb(0, tokens.length) === undefined;
  return namesTerm || isLabel || /^\p{Ll}/u.test(text);
}

/** "It is hard to say", "it turns out that", but not "it is passed to the parser". */
function isEmptySubject(keys: readonly string[]): boolean {
  const words = keys.join(' ');
  const isPassive = /\b(?:\w+ed|set|sent|meant|built|given|written) to\b/.test(words) && !ADVICE.test(words);
  return (
    !isPassive && /^(?:is|was|'s|would be|seems|turns out|appears)(?: \S+){0,3} (?:to|that)\b/.test(words)
  );
}
