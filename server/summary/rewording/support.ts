/** Whether its sources bear a reworded line out. These rules compare words; they do not understand them. */
import { AUXILIARIES, CONDITIONS } from '../grammar/english';
import type { Source } from './link';
import { isClaim, sharedRuns, termsOf, wordsOf, type Word } from './words';

/** A paraphrase may bring some words of its own. */
const MAX_NEW_SHARE = 0.25;
const WORDS_NAMED = 3;
/** After this many words of a source, a writer is copying it and not rewording it. */
const COPYING_WORDS = 4;

type Rule = (line: readonly Word[], sources: readonly Source[]) => string | undefined;

/** Why the sources do not support the line, as a sentence for the reader, or nothing if they do. */
export const objectionTo: Rule = (line, sources) =>
  newWords(line, sources) ??
  changedNegation(line, sources) ??
  lostCondition(line, sources) ??
  swappedWord(line, sources) ??
  splice(line, sources);

const newWords: Rule = (line, sources) => {
  const known = knownTerms(sources);
  const claims = line.filter(isClaim);
  const added = claims.filter(({ term }) => !known.has(term));
  const facts = added.filter(({ kind }) => kind !== 'content');
  if (facts.length > 0) return `Its sources do not mention ${quoted(facts)}.`;
  if (added.length > MAX_NEW_SHARE * claims.length) return `Its sources do not say ${quoted(added)}.`;
  return claims.length === 0 ? 'It has no source.' : undefined;
};

const changedNegation: Rule = (line, sources) => {
  const [own, theirs] = [polarityOf([line]), polarityOf(sources.map(({ words }) => words))];
  const isAdded = own.heads.length > 0 && (theirs.heads.length === 0 || contradicts(own, theirs));
  if (isAdded) return 'It has a negation that its sources lack.';
  return contradicts(theirs, own) ? 'It drops a negation from its sources.' : undefined;
};

const lostCondition: Rule = (line, [{ words }]) => {
  const isCondition = ({ text }: Word): boolean => CONDITIONS.has(text.toLowerCase());
  const isLost = /^(?:if|unless)$/i.test(words[0]?.text) && !line.some(isCondition);
  return isLost ? 'It drops a condition from its source.' : undefined;
};

/** Kept from repeating a phrase, a writer ends it with another word: "the parser reads" gives "the parser writes". */
const swappedWord: Rule = (line, sources) => {
  const known = knownTerms(sources);
  for (const { words } of sources) {
    for (const { inLine, inSource, length } of sharedRuns(line, words)) {
      const [own, theirs] = [line.at(inLine + length), words.at(inSource + length)];
      if (length < COPYING_WORDS || !own || !theirs) continue;
      if (isClaim(own) && isClaim(theirs) && !known.has(own.term))
        return `It says ${quoted([own])} where its source says ${quoted([theirs])}.`;
    }
  }
  return undefined;
};

/**
 * A writer that copies can slip from one place in its sources to another where the same word stands:
 * "The strict option rejects octals. The start option sets the line" gives "The strict option sets the line".
 * It can also slip between a subject and its verb: "The queue grows. Redis is full" gives "The queue is full".
 */
const splice: Rule = (line, sources) => {
  const runs = sources.flatMap(({ words }) =>
    sharedRuns(line, words).map((run) => ({ ...run, end: run.inLine + run.length, words })),
  );
  const longest = runs.filter(
    (run) =>
      !runs.some((other) => other.length > run.length && other.inLine <= run.inLine && other.end >= run.end),
  );
  const claimsIn = (from: number, to: number): Word[] => line.slice(from, to).filter(isClaim);
  for (const left of longest) {
    for (const right of longest) {
      const joint = claimsIn(right.inLine, left.end);
      const first = line[right.inLine];
      if (joint.length === 0 && left.end >= right.inLine && AUXILIARIES.has(first.text)) joint.push(first);
      const isJoined = [claimsIn(left.inLine, right.inLine), joint, claimsIn(left.end, right.end)].every(
        (words) => words.length > 0,
      );
      const subject = right.words.slice(0, right.inSource).findLast(isClaim);
      if (isJoined && subject && !termsOf(line.slice(0, left.end)).has(subject.term))
        return `It joins two different statements at ${quoted(joint.slice(-1))}.`;
    }
  }
  return undefined;
};

function knownTerms(sources: readonly Source[]): Set<string> {
  return termsOf(sources.flatMap(({ words, sentence }) => [...words, ...wordsOf(sentence.setting)]));
}

interface Polarity {
  /** The first claim after each negation: "lost" in "jobs are never lost". */
  readonly heads: readonly string[];
  /** Every claim from a negation to the end of its clause. */
  readonly denied: ReadonlySet<string>;
  readonly affirmed: ReadonlySet<string>;
}

function polarityOf(sentences: readonly (readonly Word[])[]): Polarity {
  const polarity = { heads: [] as string[], denied: new Set<string>(), affirmed: new Set<string>() };
  for (const words of sentences) {
    let [isDenied, lacksHead] = [false, false];
    for (const [place, word] of words.entries()) {
      if (word.kind === 'negation' && words[place + 1]?.text !== 'only') isDenied = lacksHead = true;
      else if (word.kind === 'break' || word.text === 'but') isDenied = lacksHead = false;
      if (!isClaim(word)) continue;
      polarity[isDenied ? 'denied' : 'affirmed'].add(word.term);
      if (lacksHead) polarity.heads.push(word.term);
      lacksHead = false;
    }
  }
  return polarity;
}

/** One side only ever denies a word that the other only ever affirms. */
function contradicts(denier: Polarity, other: Polarity): boolean {
  return denier.heads.some(
    (term) => !denier.affirmed.has(term) && other.affirmed.has(term) && !other.denied.has(term),
  );
}

function quoted(words: readonly Word[]): string {
  const texts = [...new Set(words.map(({ text }) => `“${text}”`))];
  return texts.slice(0, WORDS_NAMED).join(', ');
}
