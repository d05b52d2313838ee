/** Writing to a terminal, which obeys control characters in what it is sent. A document must not command it. */

export interface Style {
  /** Infinite for a pipe, where one line for each sentence serves `grep` best. */
  readonly columns: number;
  readonly bold: (text: string) => string;
  readonly dim: (text: string) => string;
  readonly accent: (text: string) => string;
  readonly warning: (text: string) => string;
}

const READABLE_COLUMNS = 110;

/** Control codes, and the marks that reorder the text around them. */
const CONTROLS = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

export function styleOf(stream: NodeJS.WriteStream): Style {
  // `hasColors` knows NO_COLOR and TERM=dumb.
  const hasColors = stream.isTTY && stream.hasColors();
  const styled = (code: number) => (text: string) => (hasColors ? `\x1b[${code}m${text}\x1b[0m` : text);
  const columns = stream.isTTY ? Math.min(stream.columns || READABLE_COLUMNS, READABLE_COLUMNS) : Infinity;
  return { columns, bold: styled(1), dim: styled(2), accent: styled(36), warning: styled(33) };
}

/** Spells control characters out, as `\u001b`. */
export function printable(text: string): string {
  return text.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** `JSON.stringify` leaves some controls raw. Spelled out, they parse back to the same characters. */
export function jsonLine(value: object): string {
  return printable(JSON.stringify(value));
}

export function printError(message: string): void {
  console.error(`salience: ${printable(message)}`);
}
