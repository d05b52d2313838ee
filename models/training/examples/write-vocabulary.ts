import { writeFileSync } from 'node:fs';
import { readDocument } from '../../../server/document/read';
import { MARKERS } from '../../../server/summary/features/vocabulary';
import { readSplit } from './corpus';

const DOCUMENTS_A_CORPUS = 20_000;

/** Writes the `size` words that most training documents use, with every corpus weighted alike. */
export async function writeVocabulary(corpora: readonly string[], size: number, file: string): Promise<void> {
  const shares = new Map<string, number>();
  for (const corpus of corpora) {
    const counts = new Map<string, number>();
    let documents = 0;
    for await (const row of readSplit(corpus, 'train')) {
      const tokens = readDocument(row.document, row.languageId).sentences.flatMap(({ tokens }) => tokens);
      const keys = new Set(tokens.filter(({ kind }) => kind !== 'code').map(({ key }) => key));
      // A slice of a string keeps the whole document alive, so a new key is copied.
      for (const key of keys)
        counts.set(counts.has(key) ? key : structuredClone(key), (counts.get(key) ?? 0) + 1);
      if (++documents === DOCUMENTS_A_CORPUS) break;
    }
    for (const [key, count] of counts) shares.set(key, (shares.get(key) ?? 0) + count / documents);
  }
  const words = [...shares].sort(([, a], [, b]) => b - a).map(([key]) => key);
  writeFileSync(file, `${[...MARKERS, ...words].slice(0, size).join('\n')}\n`);
}
