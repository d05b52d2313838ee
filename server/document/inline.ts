import { asCode, CODE_CLOSE, CODE_OPEN, hide, substitute } from './mask';

/** Masks the inline markup of a block; the result has the length of the input. */
export type Masker = (text: string) => string;

/**
 * One construct of inline markup. Patterns are joined into one, with the flags `mu`, so they have no flags
 * or back-references of their own. To keep unclosed constructs linear, a pattern's body either stops
 * at the next opener or has a small bound.
 */
export interface InlineRule {
  readonly pattern: RegExp;
  readonly mask: (match: RegExpExecArray, maskInner: Masker) => string;
}

/** The earliest match wins, then the earliest rule. What a rule has produced is not read again. */
export function maskerOf(ownRules: readonly InlineRule[]): Masker {
  const rules = [MASKED_CODE, ...ownRules];
  const anyRule = rules.map(({ pattern }) => `(?:${pattern.source})`).join('|');
  const search = new RegExp(anyRule, 'gmu');
  const anchored = rules.map(({ pattern }) => new RegExp(pattern.source, 'dmuy'));

  const maskAt = (text: string, index: number, depth: number): string => {
    for (const [number, pattern] of anchored.entries()) {
      pattern.lastIndex = index;
      const match = pattern.exec(text);
      if (match) return rules[number].mask(match, (inner) => maskAll(inner, depth + 1));
    }
    throw new Error('The joined pattern matched, but none of its rules did.');
  };
  const maskAll = (text: string, depth: number): string => {
    if (depth > MAX_NESTING) return text;
    let masked = '';
    for (;;) {
      search.lastIndex = masked.length;
      const index = search.exec(text)?.index;
      if (index === undefined) return masked + text.slice(masked.length);
      masked += text.slice(masked.length, index) + maskAt(text, index, depth);
    }
  };
  return (text) => maskAll(text, 0);
}

/** The match is markup and nothing else. */
export function drop(pattern: RegExp): InlineRule {
  return { pattern, mask: ([markup]) => hide(markup) };
}

/** The match stays as it is, safe from later rules. */
export function keep(pattern: RegExp): InlineRule {
  return { pattern, mask: ([markup]) => markup };
}

/** The first group is prose, which may hold markup itself. */
export function unwrap(pattern: RegExp): InlineRule {
  const mask: InlineRule['mask'] = (match, maskInner) => {
    const [markup] = match;
    const [from, to] = firstGroupOf(match);
    return hide(markup.slice(0, from)) + maskInner(markup.slice(from, to)) + hide(markup.slice(to));
  };
  return { pattern, mask };
}

/** The first group is one opaque token. It needs a delimiter on either side. */
export function code(pattern: RegExp): InlineRule {
  return { pattern, mask: (match) => asCode(match[0], ...firstGroupOf(match)) };
}

/** The match stands for a text that is no longer than it. */
export function replace(pattern: RegExp, textOf: (match: RegExpExecArray) => string): InlineRule {
  return { pattern, mask: (match) => substitute(match[0], textOf(match)) };
}

const MAX_NESTING = 8;
const MASKED_CODE = keep(new RegExp(`${CODE_OPEN}[^${CODE_OPEN}${CODE_CLOSE}]*${CODE_CLOSE}`));

/** The span, within the match, of the first group that took part in it. */
function firstGroupOf(match: RegExpExecArray): [from: number, to: number] {
  const group = match.indices?.slice(1).find((span) => span !== undefined);
  return group ? [group[0] - match.index, group[1] - match.index] : [0, 0];
}
