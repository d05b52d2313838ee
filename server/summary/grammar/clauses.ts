import type { Token } from '../../document/document';
import { RELATIVES, SUBORDINATORS, wordSet } from './english';
import { isAdverb, isParticiple, type Verb, verbAt } from './verbs';

const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };
const CLOSING_MARKS = new Set(Object.values(CLOSERS));
const FINAL_MARKS = wordSet('. ! ? : ; ,');
/** Verbs whose object is a clause, often without "that". */
const REPORTING =
  /^(?:sa(?:id|ys?)|told|claim(?:s|ed)|believe[sd]?|thinks?|thought|insist(?:s|ed)|means?|admit(?:s|ted))$/;

/** A sentence's brackets, quotations and verbs, as far as they show without a parser. */
export class Clauses {
  /** The tokens before the sentence's final mark. */
  readonly length: number;
  /** Whether every bracket and quotation that opens also closes. */
  readonly isBalanced: boolean;
  /** The index of the mark that closes each outermost bracket or quotation, by that of its opener. */
  readonly enclosures = new Map<number, number>();
  private readonly enclosed: boolean[] = [];

  constructor(readonly tokens: readonly Token[]) {
    this.length = bodyLength(tokens);
    const awaited: string[] = [];
    let [opener, hasStray] = [0, false];
    tokens.forEach(({ key, kind, spaceBefore }, index) => {
      const opensWord =
        (spaceBefore || index === 0 || tokens[index - 1].key in CLOSERS) &&
        !tokens.at(index + 1)?.spaceBefore;
      const isMark = kind === 'punctuation';
      if (isMark && key === awaited.at(-1) && !(key === "'" && spaceBefore && opensWord)) {
        awaited.pop();
        if (awaited.length === 0) this.enclosures.set(opener, index);
        this.enclosed[index] = true;
        return;
      }
      if (isMark && (key in CLOSERS || key === '"' || (key === "'" && opensWord))) {
        if (awaited.length === 0) opener = index;
        awaited.push(CLOSERS[key] ?? key);
      } else if (isMark && CLOSING_MARKS.has(key)) hasStray = true;
      this.enclosed[index] = awaited.length > 0;
    });
    this.isBalanced = awaited.length === 0 && !hasStray;
  }

  /** The key of a token outside brackets and quotations, with every dash as `--`. */
  key(index: number): string {
    if (index < 0 || index >= this.length || this.enclosed[index]) return '';
    const { key, kind, spaceBefore } = this.tokens[index];
    if (kind === 'code') return '';
    return key === '-' && spaceBefore && this.tokens.at(index + 1)?.spaceBefore ? '--' : key;
  }

  /** The keys of `count` tokens from `index`, joined by spaces. */
  phrase(index: number, count: number): string {
    return Array.from({ length: count }, (_, offset) => this.key(index + offset)).join(' ');
  }

  /** The indices from `from` up to `to` whose keys pass. */
  where(from: number, to: number, passes: (key: string, index: number) => boolean): number[] {
    const found: number[] = [];
    for (let index = from; index < to; index++) if (passes(this.key(index), index)) found.push(index);
    return found;
  }

  has(from: number, to: number, passes: (key: string, index: number) => boolean): boolean {
    return this.where(from, to, passes).length > 0;
  }

  /** Whether the verb at `index` tells what happened: "left", or "has left". */
  tellsStory(index: number): boolean {
    const isPerfect =
      /^ha(?:s|ve)$/.test(this.key(index)) &&
      this.has(index + 1, index + 3, (key) => key === 'been' || isParticiple(key));
    return isPerfect || this.verb(index)?.isPast === true;
  }

  verb(index: number): Verb | undefined {
    return this.key(index) ? verbAt(this.tokens, index) : undefined;
  }

  /** The verb at `index`, or after the adverbs that stand there. */
  verbFrom(index: number): Verb | undefined {
    return isAdverb(this.key(index)) ? this.verbFrom(index + 1) : this.verb(index);
  }

  verbsIn(from: number, to: number): number[] {
    return this.where(from, to, (_, index) => this.verb(index) !== undefined);
  }

  /** The main verb of these tokens if they can stand alone: every clause that they open has its own verb. */
  mainVerb(from: number, to: number): number | undefined {
    let [main, openClauses]: [number | undefined, number] = [undefined, 0];
    for (let index = from; index < to; index++) {
      const key = this.key(index);
      if (this.verb(index)) {
        const sharesSubject = ['and', 'or'].includes(this.key(index - 1));
        if (openClauses > 0 && !sharesSubject) openClauses--;
        else if (!sharesSubject) main ??= index;
        if (REPORTING.test(key) && this.key(index + 1) !== 'that') openClauses++;
      } else if (this.opensClause(index, from)) openClauses++;
    }
    return openClauses === 0 ? main : undefined;
  }

  private opensClause(index: number, from: number): boolean {
    const key = this.key(index);
    if (RELATIVES.has(key)) return index > from && this.key(index + 1) !== 'to';
    const mayBePreposition = [
      'after',
      'before',
      'as',
      'since',
      'until',
      'once',
      'given',
      'provided',
    ].includes(key);
    return SUBORDINATORS.has(key) && (index === from || !mayBePreposition) && this.key(index + 1) !== 'of';
  }
}

export function bodyLength(tokens: readonly Token[]): number {
  return tokens.length > 1 && FINAL_MARKS.has(tokens[tokens.length - 1].key)
    ? tokens.length - 1
    : tokens.length;
}
