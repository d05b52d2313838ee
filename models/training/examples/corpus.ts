import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { detokenize, joinHyphens, splitTokenized } from './detokenize';

/** One document with its author's summary, both as ordinary text. */
export interface Row {
  readonly id: string;
  /** `cnn` or `dailymail` for news; `proposal`, `standard`, `manual`, `paper` or `meeting` otherwise. */
  readonly kind: string;
  readonly languageId: string;
  readonly document: string;
  readonly summary: string;
}

interface StoredRow extends Partial<Row> {
  readonly id: string;
  readonly source: string;
  readonly document: string;
  readonly summary: string;
  readonly form?: 'raw' | 'tokenized';
}

/** The rows of a corpus folder's `SPLIT*.jsonl.xz` files, in order. */
export async function* readSplit(folder: string, split: string): AsyncGenerator<Row> {
  const files = readdirSync(folder).filter((name) => name.startsWith(split) && name.endsWith('.jsonl.xz'));
  if (files.length === 0) throw new Error(`${folder} holds no ${split}*.jsonl.xz file.`);
  for (const file of files.sort()) {
    for await (const row of readJsonLines<StoredRow>(join(folder, file))) yield asOrdinaryText(row, split);
  }
}

export async function* readJsonLines<T>(xzFile: string): AsyncGenerator<T> {
  const xz = spawn('xz', ['--decompress', '--stdout', xzFile], { stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(xz, 'close');
  try {
    for await (const line of createInterface({ input: xz.stdout })) yield JSON.parse(line) as T;
    if ((await closed)[0] !== 0) throw new Error(`xz could not read ${xzFile}.`);
  } finally {
    xz.kill();
  }
}

function asOrdinaryText(
  { id, source, kind, languageId, document, summary, form }: StoredRow,
  split: string,
): Row {
  const row = { id, kind: kind ?? source, languageId: languageId ?? 'plaintext', document, summary };
  if (form !== 'tokenized') return row;
  // Only the test rows kept their hyphenated words whole.
  const restore = (tokens: string): string => detokenize(split === 'test' ? tokens : joinHyphens(tokens));
  return {
    ...row,
    document: splitTokenized(document).map(restore).join('\n\n'),
    summary: summary.split('\n').map(restore).join('\n'),
  };
}
