/** Which sentences may speak for their document, whatever their scores. */
import type { Document, Sentence } from '../../document/document';
import { Clauses } from './clauses';
import { wordSet } from './english';
import { verbAt } from './verbs';

const POINTERS = wordSet('this these those that');
const SELF =
  wordSet(`document memo specification spec standard proposal rfc pep eip erc bip cip fip kep jep nep xep
  eep enhancement design blueprint paper study article work chapter guide topic tutorial page manual book report
  note project package library module crate plugin tool repository repo program file extension protocol feature
  release meeting week year month morning weekend summer`);
const BACKWARD_OPENING =
  /^(?:otherwise|instead|then|also|the (?:latter|former)|for (?:example|instance)|that is|doing so|to do so|in (?:which|either) case|some (?:are|have)|to \w+ (?:\w+ )?(?:this|that) ,)(?: |$)/;
const BACKWARD_ENDING = /\b(?:in (?:this|that) case|this way)\W*$/;
const ERRAND =
  /^(?:please\b|(?:see|visit|check out|sign up|subscribe|star|sponsor|refer to|learn more|read more|thanks|thank you|click here|feel free|discussion at|you can (?:check|find|see)|(?:published|released|licensed|distributed) under)\b|(?:for|to (?:learn|read|find out)) [^,]{3,90}, (?:please )?(?:see|visit|view|read|check out|refer to|go to|consult)\b)/i;
const HOUSEKEEPING =
  /^\W*(?:install(?:ation|ing)?|contribut(?:e|ing|ions?|ors)|donat(?:e|ions?)|community|code of conduct|(?:running (?:the )?)?tests|related(?: projects)?|(?:special )?thanks(?: to)?|(?:\w+ )?(?:sponsors|backers)|authors?|maintainers?|credits)\W*$/i;
/** What stands here is not settled, and reads as if it were once it is taken out. */
const UNSETTLED = /^[\W\d]*(?:open|unresolved) (?:questions|issues)\b/i;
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
    ERRAND.test(text) || HOUSEKEEPING.test(path.at(-1) ?? '') || path.some((title) => UNSETTLED.test(title))
  );
}

/** A whole statement: no lead-in, question, fragment or part of a longer quotation. */
export function isStatement({ tokens, isLeadIn }: Sentence): boolean {
  const words = tokens.filter(({ kind }) => kind !== 'punctuation').length;
  const endsOpen = /^(?:[?,]|and|or)$/.test(tokens.at(-1)?.key ?? '');
  return !isLeadIn && words >= MIN_WORDS && !endsOpen && new Clauses(tokens).isBalanced;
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

/** "It is hard to say", "it turns out that". */
function isEmptySubject(keys: readonly string[]): boolean {
  return /^(?:is|was|'s|would be|seems|turns out|appears)(?: \S+){0,3} (?:to|that)\b/.test(keys.join(' '));
}
