/** One line on standard error that is written over, shown only on a terminal. */
import type { Progress } from '../worker/jobs';
import { printable } from './terminal';

const { stderr } = process;
const isShown = stderr.isTTY && process.env.TERM !== 'dumb';

export function showProgress(label: string, { phase, fraction }: Progress): void {
  if (!isShown) return;
  const line = `${phase} ${Math.round(fraction * 100)}% ${printable(label)}`;
  clearProgress();
  // A line that wrapped could not be cleared.
  stderr.write(line.slice(0, stderr.columns - 1));
}

export function clearProgress(): void {
  if (!isShown) return;
  stderr.cursorTo(0);
  stderr.clearLine(0);
}
