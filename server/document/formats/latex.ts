import { type Block, displayAt, MINOR_LEVEL, sectionEndAt } from '../block';
import type { BlockKind, Span } from '../document';
import { HEADING_LEVELS, LIST_ENVIRONMENT, OPAQUE_ENVIRONMENT, QUOTE_ENVIRONMENT } from './latex-commands';
import { maskLatexAt } from './latex-inline';
import { LatexSyntax } from './latex-syntax';

const TOKEN = /\\[a-zA-Z@]+\*?|\\[^]|\$\$?|``?|''|---?|[{}~]|\n[ \t]*\n/g;
const DISPLAY_MATHS = new Map([
  ['$$', '$$'],
  ['\\[', '\\]'],
  ['\\iffalse', '\\fi'],
]);

export function readLatex(source: string): Block[] {
  const syntax = new LatexSyntax(source);
  const { text } = syntax;
  const blocks: Block[] = [];
  const environments: BlockKind[] = [];

  const tokenFrom = (at: number): RegExpExecArray | null => {
    TOKEN.lastIndex = at;
    return TOKEN.exec(text);
  };

  const headingOf = (kind: 'title' | 'heading', { start, end }: Span, level?: number): Block => {
    let masked = '';
    for (let token; (token = tokenFrom(start + masked.length)) && token.index < end;) {
      masked +=
        text.slice(start + masked.length, token.index) +
        (token[0][0] === '\n' ? token[0] : maskLatexAt(syntax, token[0], token.index));
    }
    return {
      kind,
      start,
      level,
      masked: (masked + text.slice(start + masked.length, end)).slice(0, end - start),
    };
  };

  const beginEnvironment = (name: string, at: number, afterName: number): number => {
    if (OPAQUE_ENVIRONMENT.test(name)) {
      blocks.push(displayAt(at));
      return syntax.after(`\\end{${name}}`, afterName);
    }
    if (name === 'abstract')
      blocks.push({ kind: 'heading', start: at, masked: '', name: 'Abstract', level: MINOR_LEVEL });
    const outer = environments.at(-1) ?? 'paragraph';
    environments.push(LIST_ENVIRONMENT.test(name) ? 'item' : QUOTE_ENVIRONMENT.test(name) ? 'quote' : outer);
    return syntax.afterArguments(afterName);
  };

  const endEnvironment = (name: string, at: number, afterName: number): number => {
    if (name === 'abstract') blocks.push(sectionEndAt(at, MINOR_LEVEL));
    environments.pop();
    return name === 'document' ? text.length : afterName;
  };

  /** Reads a construct that stands between blocks, and gives its end. */
  const readBreak = (token: string, at: number): number => {
    const afterToken = at + token.length;
    const closing = DISPLAY_MATHS.get(token);
    if (closing) {
      blocks.push(displayAt(at));
      return syntax.after(closing, afterToken);
    }
    const command = commandOf(token);
    const argument =
      command === 'item' || command === 'par' || token[0] === '\n' ? undefined : syntax.argument(afterToken);
    if (!argument) return syntax.afterOptions(afterToken);
    if (command === 'begin' || command === 'end') {
      const name = text.slice(argument.start, argument.end);
      return (command === 'begin' ? beginEnvironment : endEnvironment)(name, at, argument.end + 1);
    }
    blocks.push(headingOf(command === 'title' ? 'title' : 'heading', argument, HEADING_LEVELS.get(command)));
    return argument.end + 1;
  };

  let start = Math.max(0, text.search(/^[ \t]*\\begin\{document\}/m));
  const titleAt = text.slice(0, start).search(/\\title(?![a-zA-Z])/);
  if (titleAt >= 0) start = Math.max(start, readBreak('\\title', titleAt));

  let masked = '';
  while (start < text.length) {
    const token = tokenFrom(start + masked.length);
    masked += text.slice(start + masked.length, token?.index);
    if (token && !isBreak(token[0])) {
      masked += maskLatexAt(syntax, token[0], token.index);
      continue;
    }
    if (/[\p{L}\d]/u.test(masked)) blocks.push({ kind: environments.at(-1) ?? 'paragraph', start, masked });
    start = token ? readBreak(token[0], token.index) : text.length;
    masked = '';
  }
  return blocks;
}

function commandOf(token: string): string {
  return token.slice(1).replace('*', '');
}

function isBreak(token: string): boolean {
  if (token[0] === '\n' || DISPLAY_MATHS.has(token)) return true;
  return /^\\(?:begin|end|item|par|title)$/.test(token) || HEADING_LEVELS.has(commandOf(token));
}
