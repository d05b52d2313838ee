import { type Block, displayAt } from '../block';
import type { BlockKind } from '../document';
import type { Masker } from '../inline';
import { afterMarker, blockOf, isBlank, type Line } from '../lines';
import { LINKING_WORDS } from '../prose/words';
import { bulletOf, endsSentence, isDisplay } from './layout';

/** A line this short was not ended by wrapping. */
const SHORT_LINE = 30;

/** The items, quotes and text in a run of lines. */
export function bodyOf(lines: readonly Line[], mask: Masker): Block[] {
  if (isOneALine(lines)) return lines.map((line) => blockOf('paragraph', [line], mask));

  const parts: { kind: BlockKind; lines: Line[] }[] = [];
  for (const [index, line] of lines.entries()) {
    const open = parts.at(-1);
    const quoteMarks = /^>(?!>> )[> ]*/.exec(line.text)?.[0];
    const bullet =
      open?.kind !== 'paragraph' || mayOpenList(lines[index - 1], line) ? bulletOf(line) : undefined;
    const content = afterMarker(line, quoteMarks ?? bullet ?? '');
    const continues =
      open && !bullet && !isBlank(content) && (open.kind === 'quote') === (quoteMarks !== undefined);
    if (continues) open.lines.push(content);
    else parts.push({ kind: bullet ? 'item' : quoteMarks ? 'quote' : 'paragraph', lines: [content] });
  }
  return parts
    .map((part) => blockOf(part.kind, part.lines, mask))
    .map((block) => (isDisplay(block.masked) ? displayAt(block.start) : block));
}

/** In the middle of a sentence, a dash or a number may have been wrapped to the start of a line. */
function mayOpenList(before: Line, line: Line): boolean {
  if (endsSentence(before.text) || line.indent > before.indent || before.text.length < SHORT_LINE)
    return true;
  return /^[*•]|^- \p{Lu}/u.test(line.text);
}

/** Whether each line is a statement of its own, although none has a full stop. */
function isOneALine(lines: readonly Line[]): boolean {
  const standsAlone = ({ text }: Line): boolean =>
    /^\p{Lu}\S* \S/u.test(text) &&
    !/[,.]$|: /.test(text) &&
    !LINKING_WORDS.has(text.slice(text.lastIndexOf(' ') + 1));
  return lines.length > 2 && lines.every(standsAlone) && !lines.some(({ text }) => isDisplay(text));
}
