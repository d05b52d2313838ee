import type { Line } from '../lines';

/** What plain text says by its shape alone. */

const BULLET =
  /^(?:[-*+•◦▪‣–]{1,3}|o(?= +[A-Z]| {2})|#(?= )|\(?(?:\d{1,2}|[a-z]|[ivx]{2,4})\)|\d{1,2}\.|[a-z]\.(?= {2}| [A-Z]))\s+(?:\[[ xX]\] )?(?=\S)/;
const NUMBERED =
  /^(?:Appendix [A-Z\d](?:\.\d+)*[.:]?|(?:\d{1,2}|[A-Z](?=\.\d))(?:\.\d{1,2}){0,6}\.?)(?=\s+["'\p{Lu}\d]|(?<=\.\d+\.)\s)/u;
const DRAWING = /[-=_]{3}[+|>]|[+|<][-=]{2}|[+|]-\+|[│┌└├─═]|::=|^\|.*\|$|^[-=_ +|]{8,}$/;
const STATEMENT =
  /[{}]$|[)\]];$|^(?:[$%] |>>> |#include|#define|\/[*/]|<\/?[\w?!][^@]*>$|[\w.[\]-]+ +[:+]?=\/? |(?:def|class) \w+.*:$)/;
const COLUMN_GAP = /[^\s.:?!] {3,}\S|\S\t+\S/;
const SYMBOLS = /[{}<>=|\\^~+*#]|\w\(|\b0x/g;
const MAX_SYMBOL_SHARE = 0.06;

export function bulletOf(line: Line): string | undefined {
  return BULLET.exec(line.text)?.[0];
}

/** The depth of a section number such as "4.2." that opens a line. */
export function numberingLevel(line: Line): number | undefined {
  return NUMBERED.exec(line.text)?.[0].split('.').filter(Boolean).length;
}

export function isRule(line: Line): boolean {
  return line.text.length >= 3 && /^(?:=+|-+|~+|\*+|_+|#+|\^+|\++)$/.test(line.text);
}

export function endsSentence(text: string): boolean {
  return /[.!?:;,…。！？：，]["'”’)\]]?$/.test(text.slice(-2));
}

/** Whether some lines are code, a table or a drawing. */
export function isDisplay(lines: readonly Line[]): boolean {
  let [odd, symbols, length] = [0, 0, 0];
  for (const { text } of lines) {
    const sample = text.slice(0, 200);
    if (
      DRAWING.test(sample) ||
      STATEMENT.test(sample) ||
      (COLUMN_GAP.test(sample) && sample.length === text.length)
    )
      odd++;
    symbols += text.replace(/`[^`]*`|<\/?\w+>/g, '').match(SYMBOLS)?.length ?? 0;
    length += text.length;
  }
  const isPunctuated = /\p{L}[)"']?[.!?:]$/u.test(lines[lines.length - 1].text.slice(-3));
  if (isPunctuated) return odd > lines.length / 2 && odd > 1;
  return odd >= lines.length / 3 || symbols > length * MAX_SYMBOL_SHARE;
}
