import { asCode, hide, HIDDEN, substitute } from '../mask';
import { isCitedAsNoun } from '../prose/citations';
import {
  ACCENTS,
  DECLARATION,
  OPAQUE_COMMANDS,
  SILENT_COMMANDS,
  SYMBOLS,
  TWO_ARGUMENT_COMMANDS,
} from './latex-commands';
import type { LatexSyntax } from './latex-syntax';

const LIGATURES = new Map(
  Object.entries({ '``': '“', "''": '”', '`': '‘', '~': ' ', '---': '—', '--': '–', '{': '', '}': '' }),
);
const INLINE_MATHS = /\$(?:\\[^]|[^$\\\n]|\n(?! *\n)){1,2000}\$|\\\((?:[^\\]|\\[^()]){1,2000}\\\)/y;
const VERBATIM = /\\(?:verb\*?|lstinline)([^\w\s{[])(?:(?!\1).){1,500}\1/y;
const MORE_CITATIONS = /(?:[,\s~]{1,3}\\cite\w*(?:\[[^[\]]{0,99}\]){0,2}\{[^{}]{1,300}\}){1,30}/y;
const ACCENTED = /\{\\?[a-zA-Z]\}| ?\\?[a-zA-Z]/y;
/** `\def\name#1` and `\newcommand\name`, before their braces. */
const DEFINED_NAME = /(?:=?\\[a-zA-Z@]+(?:#\d)*){1,2}/y;

/** Masks the inline construct that `token` opens at `at`. The result is as long as what it stands for. */
export function maskLatexAt(syntax: LatexSyntax, token: string, at: number): string {
  const upTo = (end: number): string => syntax.text.slice(at, end);
  const ligature = LIGATURES.get(token);
  if (ligature !== undefined) return substitute(token, ligature);
  if (token === '$' || token === '\\(') {
    const maths = upTo(syntax.skip(INLINE_MATHS, at));
    return maths ? asCode(maths, token.length, maths.length - token.length) : hide(token);
  }
  const verbatim = upTo(syntax.skip(VERBATIM, at));
  if (verbatim) return asCode(verbatim, token.length + 1, verbatim.length - 1);

  const name = token.slice(1).replace(/(?<=.)\*$/, '');
  const afterName = at + token.length;
  const argument = syntax.argument(afterName);
  const accented = ACCENTS.has(name) ? upTo(syntax.skip(ACCENTED, afterName)) : token;
  if (accented !== token)
    return substitute(accented, `${accented.replace('}', '').at(-1)}${ACCENTS.get(name)}`.normalize());
  if (SYMBOLS.has(name) || !/[a-z]/i.test(name)) {
    return substitute(
      name === '\\' ? upTo(syntax.afterOptions(afterName)) : token,
      SYMBOLS.get(name) ?? name,
    );
  }
  if (SILENT_COMMANDS.has(name)) {
    return hide(
      upTo(
        syntax.afterArguments(
          /command|def|let/.test(name) ? syntax.skip(DEFINED_NAME, afterName) : afterName,
        ),
      ),
    );
  }
  const isUnclosed = !argument && syntax.text[afterName] === '{';
  if (DECLARATION.test(name) || isUnclosed) return hide(token);
  // An author's macro without an argument mostly stands for the name that it has.
  if (!argument || argument.start === argument.end) return HIDDEN + token.slice(1);

  const isCitation = /cite/i.test(name);
  if (!isCitation && !OPAQUE_COMMANDS.has(name)) {
    return hide(upTo(TWO_ARGUMENT_COMMANDS.has(name) ? argument.end + 1 : argument.start));
  }
  const whole = upTo(argument.end + 1);
  if (isCitation && !/^(?:citet|textcite|citeauthor)$/i.test(name) && !isCitedAsNoun(syntax.text, at))
    return hide(upTo(syntax.skip(MORE_CITATIONS, argument.end + 1)));
  const unescaped = name === 'ensuremath' ? whole : whole.replace(/\\(?=[_&%#$])/g, HIDDEN);
  return asCode(unescaped, argument.start - at, argument.end - at);
}
