import type { Line } from '../lines';
import { plainText } from '../mask';

/** What plain text says by its shape alone. */

const BULLET =
  /^(?:[-*+•◦▪‣–]{1,3}|o(?= +[A-Z]| {2})|#(?= )|\(?(?:\d{1,2}|[a-z]|[ivx]{2,4})\)|\d{1,2}\.|[a-z]\.(?= {2}| [A-Z]))\s+(?:\[[ xX]\] )?(?=\S)/;
const NUMBERED =
  /^(?:Appendix [A-Z\d](?:\.\d+)*[.:]?|(?:\d{1,2}|[A-Z](?=\.\d))(?:\.\d{1,2}){0,6}\.?)(?=\s+["'\p{Lu}\d]|(?<=\.\d+\.)\s)/u;
const DRAWING = /[-=_]{3}[+|>]|[+|<][-=]{2}|[+|]-\+|[│┌└├─═]|::=|^\|.*\|$|^[-=_ +|]{8,}$/;
const STATEMENT =
  /[{}]$|[)\]];$|^(?:[$%] |>>> |#include|#define|\/[*/]|(?:[CS]: *)?<\/?[\w?!][^@]*>$|\| |[\w.[\]-]+ +[:+]?=\/? |(?:def|class) \w+.*:$)/;
const COLUMN_GAP = /[^\s.:?!] {3,}\S/;
const SYMBOLS = /[{}<>=|\\^~+*#]|\w\(|\b0x/g;
const MAX_CODE_LINE = 200;
const MAX_SYMBOL_SHARE = 0.06;

export function bulletOf(line: Line): string | undefined {
  return BULLET.exec(line.text)?.[0];
}

/** The depth of a section number such as "4.2." that opens a line. "4.0" is as deep as "4". */
export function numberingLevel(line: Line): number | undefined {
  return NUMBERED.exec(line.text)?.[0]
    .replace(/\.0\.?$/, '')
    .split('.')
    .filter(Boolean).length;
}

export function isRule(line: Line): boolean {
  return line.text.length >= 3 && /^(?:=+|-+|~+|\*+|_+|#+|\^+|\++)$/.test(line.text);
}

export function endsSentence(text: string): boolean {
  return /[.!?:;,…。！？：，]["'”’)\]]?$/.test(text.slice(-2));
}

/** Whether masked text is code, a table or a drawing. */
export function isDisplay(masked: string): boolean {
  const lines = plainText(masked)
    .split('\n')
    .map((line) => line.trim());
  const odd = lines.filter(isOddLine).length;
  const last = lines[lines.length - 1];
  if (/\p{L}[)"'”’]?[.!?:]$/u.test(last.slice(-3))) return odd > lines.length / 2 && odd > 1;

  const tabs = (line: string): number => line.split('\t').length - 1;
  if (lines.length > 2 && tabs(last) > 0 && lines.every((line) => tabs(line) === tabs(last))) return true;
  const text = lines.join(' ');
  return odd >= lines.length / 3 || (text.match(SYMBOLS)?.length ?? 0) > text.length * MAX_SYMBOL_SHARE;
}

function isOddLine(line: string): boolean {
  return (
    line.length <= MAX_CODE_LINE && (DRAWING.test(line) || STATEMENT.test(line) || COLUMN_GAP.test(line))
  );
}
