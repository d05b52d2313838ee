import type { Block } from './block';
import type { Masker } from './inline';

export interface Line {
  /** The offset of `text`. */
  readonly start: number;
  /** The column of `text`. */
  readonly indent: number;
  /** Trimmed, so a blank line's is empty. */
  readonly text: string;
}

const TAB_WIDTH = 8;

export function linesOf(text: string, offset = 0): Line[] {
  let start = offset;
  return text.split('\n').map((raw) => {
    const line = lineOf(raw, start);
    start += raw.length + 1;
    return line;
  });
}

export function lineOf(raw: string, start: number): Line {
  let indent = 0;
  let at = 0;
  for (; raw[at] === ' ' || raw[at] === '\t'; at++) {
    indent += raw[at] === ' ' ? 1 : TAB_WIDTH - (indent % TAB_WIDTH);
  }
  return { start: start + at, indent, text: raw.slice(at).trimEnd() };
}

/** The rest of a line after a marker, such as a bullet. */
export function afterMarker(line: Line, marker: string): Line {
  const text = line.text.slice(marker.length).trimStart();
  const skipped = line.text.length - text.length;
  return { start: line.start + skipped, indent: line.indent + skipped, text };
}

/** The index of the first line, from `from` on, that passes `test`; else the number of lines. */
export function findLine(lines: readonly Line[], from: number, test: (line: Line) => boolean): number {
  let index = from;
  while (index < lines.length && !test(lines[index])) index++;
  return index;
}

export function isBlank(line: Line): boolean {
  return line.text === '';
}

/** One block of some lines. Whatever lay between them in the source becomes trailing space. */
export function blockOf(kind: Block['kind'], lines: readonly Line[], mask: Masker = (text) => text): Block {
  const start = lines[0].start;
  let text = lines[0].text;
  for (let index = 1; index < lines.length; index++) {
    text += '\n'.padStart(lines[index].start - start - text.length) + lines[index].text;
  }
  return { kind, start, masked: mask(text) };
}

export function headingOf(level: number, lines: readonly Line[], mask: Masker): Block {
  return { ...blockOf('heading', lines, mask), level };
}
