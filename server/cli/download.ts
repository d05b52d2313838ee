import { existsSync } from 'node:fs';
import { downloadFolderOf, downloadWriter, hubNameOf, offerDownload } from '../worker/writers';
import { clearProgress, showProgress } from './progress-line';
import { printable, printError } from './terminal';

const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Gives the writer's folder. An interrupt ends the process only once the partial files are gone. */
export async function download(name: string): Promise<string> {
  const interrupted = new AbortController();
  const interrupt = (signal: NodeJS.Signals): void => interrupted.abort(signal);
  for (const signal of INTERRUPTS) process.on(signal, interrupt);
  try {
    await downloadWriter(name, {
      signal: interrupted.signal,
      onProgress: (progress) => showProgress(name, progress),
    });
    return downloadFolderOf(name);
  } finally {
    clearProgress();
    for (const signal of INTERRUPTS) process.off(signal, interrupt);
    if (interrupted.signal.aborted) process.kill(process.pid, interrupted.signal.reason as NodeJS.Signals);
  }
}

/** A person at a terminal is asked. A script is not kept waiting, and downloads nothing by surprise. */
export async function offerIfMissing(writerFolder: string): Promise<void> {
  const name = hubNameOf(writerFolder);
  if (!name || existsSync(writerFolder)) return;
  if (!process.stdin.isTTY || !process.stderr.isTTY)
    return printError(`To download this writer, run: salience download ${name}`);
  try {
    const { megabytes, from, folder } = await offerDownload(name);
    if (await agrees(`Download ${name} (${megabytes} MB) from ${from} to ${folder}?`)) await download(name);
  } catch (error) {
    printError((error as Error).message);
  }
}

async function agrees(question: string): Promise<boolean> {
  const { createInterface } = await import('node:readline');
  process.stderr.write(`${printable(question)} [y/N] `);
  // Left in its usual mode, the terminal edits the line and turns Ctrl+C into a signal.
  const answers = createInterface({ input: process.stdin, terminal: false });
  for await (const answer of answers) {
    answers.close();
    return /^y(?:es)?$/i.test(answer.trim());
  }
  return false;
}
