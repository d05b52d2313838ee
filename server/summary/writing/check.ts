import type { Document, Sentence } from '../../document/document';
import type { DraftLine } from './draft';
import type { SummaryLine } from '../summary';
import { trimsOf } from '../grammar/trims';

/** Whether these words are the sentence itself, or one of its faithful trims. */
export function isSupported(keys: readonly string[], source: Sentence): boolean {
  return trimsOf(source).some(
    (trim) =>
      trim.length === keys.length && trim.every((token, index) => source.tokens[token].key === keys[index]),
  );
}

/** The line as written if its main source supports it, and otherwise that source, quoted. */
export function checked(line: DraftLine, document: Document): SummaryLine {
  const { text, quoted, attention, copied } = line;
  const [source] = line.sources;
  if (!isSupported(line.keys, document.sentences[source])) return quote(document, source);
  return { text, sources: [source], quoted, attention, copied };
}

export function quote(document: Document, index: number): SummaryLine {
  const { text, start, end } = document.sentences[index];
  return {
    text,
    sources: [index],
    quoted: true,
    attention: [{ sentence: index, weight: 1 }],
    copied: [{ start, end }],
  };
}
