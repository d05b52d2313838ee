import type { Span } from '../document';
import { hide } from '../mask';

/** The text of a LaTeX file, with the look-ups that reading it needs, each in amortized constant time. */
export class LatexSyntax {
  /** The source with its comments hidden. */
  readonly text: string;
  private readonly groupEnds = new Map<number, number>();
  private readonly missing = new Set<string>();

  constructor(source: string) {
    this.text = source.replace(/\\(?:url|href)\{[^{}\s]*\}|\\[^]|%.*/g, (match) =>
      match[0] === '%' ? hide(match) : match,
    );
    const opened: number[] = [];
    for (const { 0: mark, index } of this.text.matchAll(/\\[^]|[{}]/g)) {
      if (mark === '{') opened.push(index);
      else if (mark === '}') this.groupEnds.set(opened.pop() ?? -1, index + 1);
    }
  }

  /** The inside of the `{...}` argument at `at`, past any optional ones. */
  argument(at: number): Span | undefined {
    const opening = this.skip(/ ?/y, this.afterOptions(at));
    const end = this.groupEnds.get(opening);
    return end === undefined ? undefined : { start: opening + 1, end: end - 1 };
  }

  afterOptions(at: number): number {
    return this.skip(/(?:\[[^[\]]{0,300}\]){0,3}/y, at);
  }

  afterArguments(at: number): number {
    let end = this.afterOptions(at);
    while (this.groupEnds.has(end)) end = this.afterOptions(this.groupEnds.get(end) ?? end);
    return end;
  }

  /** The end of the next `closing`, or `at` if there is none. */
  after(closing: string, at: number): number {
    const index = this.missing.has(closing) ? -1 : this.text.indexOf(closing, at);
    if (index < 0) this.missing.add(closing);
    return index < 0 ? at : index + closing.length;
  }

  /** The end of a sticky pattern's match at `at`, or `at` if there is none. */
  skip(pattern: RegExp, at: number): number {
    pattern.lastIndex = at;
    return pattern.test(this.text) ? pattern.lastIndex : at;
  }
}
