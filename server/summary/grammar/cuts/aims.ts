/** Tells "adds a cache to save time", which may lose its aim, from "allows it to save time", which may not. */
import type { Clauses } from '../clauses';
import { isGerund, isParticiple } from '../verbs';

export const AIM =
  /^(?:in order to|so as to|to (?:help|ensure|improve|reduce|provide|support|enable|allow|avoid|prevent|facilitate|simplify|address|achieve|increase|protect|promote|celebrate|mark|raise|secure|give|make|attain|deliver|determine|identify|indicate|detect|solve|eliminate|minimize|maximize|enhance|accommodate|handle|manage|create|keep|let|offer|save)) /;

/** The stems of words that a later "to" completes, however far it stands. */
const CONTROLS =
  /^(?:allow|enabl|rel[iy]|depend|requir|forc|caus|help|want|ask|tell|told|urg|encourag|permit|let|mak|made|need|tak|took|expect|order|call|invit|persuad|instruct|advis|motivat|inspir|le[ad]|prompt|pressur|enough|too$|it$|there$|to$|how$|what$)/;
/** The stems of words that a "to" just after them completes. */
const COMPLETED_NEARBY =
  /^(?:pledg|bid|plan|way|mean|method|mechanism|approach|ab(?:le|ilit)|capa|flexib|attempt|effort|goal|aim|chance|opportunit|right|power|time|deci|propos|option|dut|respons|first|last|hard|eas|difficult|possib|necess|important|support|tool|step|framework|process|procedure)/;
const NEARBY = 5;

/** Whether the tokens from `from`, which match `AIM`, only say why the verb at `main` is done. */
export function statesAim(clauses: Clauses, from: number, main: number): boolean {
  if (clauses.key(from) !== 'to') return true;
  const last = clauses.key(from - 1);
  return (
    from - main > 4 &&
    !/^(?:is|are|was|were)$/.test(clauses.key(main)) &&
    !isParticiple(last) &&
    !isGerund(last) &&
    !clauses.has(1, from, (key) => CONTROLS.test(key)) &&
    !clauses.has(from - NEARBY, from, (key) => COMPLETED_NEARBY.test(key))
  );
}
