/** Makes ordinary sentences of what a model writes. */
import { ABBREVIATIONS, LEADING_ABBREVIATIONS } from '../../document/prose/words';
import { readDocument } from '../../document/read';
import type { Source } from './link';
import { wordsOf } from './words';

/** T5 writes "one thing . another thing", and chat models write lists with bold labels. */
export function sentencesIn(written: string): string[] {
  const paragraphs = written
    .replace(/[^\P{Cc}\n]|\*\*/gu, '')
    .replace(/ \.(?= |$)/g, '.\n')
    .replace(/(?<![\p{L}.])(\p{L}{2,})\. (?=\p{Ll})/gu, (stop, word: string) =>
      isAbbreviation(word.toLowerCase()) ? stop : `${word}.\n`,
    )
    .split('\n');
  // One at a time, so that the reader takes none for a heading of the next.
  return paragraphs
    .flatMap((paragraph) => readDocument(paragraph.trim(), 'plaintext').sentences)
    .map(({ text }) => text)
    .filter((text) => !text.endsWith(':'));
}

export function isFinished(sentence: string): boolean {
  return /[.!?]["'”’)]?$/.test(sentence);
}

/** T5 learned from lowercased summaries. A word that the sources only ever capitalize gets its capitals back. */
export function withCapitals(line: string, sources: readonly Source[]): string {
  const known = sources.flatMap(({ words }) => words);
  const restored = line.replace(/\p{L}+/gu, (word) => {
    const key = word.toLowerCase();
    const alike = known.filter(({ text }) => text.toLowerCase() === key);
    if (alike.some(({ text }) => text === word || text === key)) return word;
    return alike.find(({ kind }) => kind === 'name')?.text ?? word;
  });
  const [first] = wordsOf(restored);
  const isCode = sources.some(({ sentence }) =>
    sentence.tokens.some(({ kind, text }) => kind === 'code' && restored.startsWith(text)),
  );
  if (!first || isCode || first.text !== first.text.toLowerCase()) return restored;
  return restored.replace(/(?<=^["'“‘]?)\p{Ll}/u, (initial) => initial.toUpperCase());
}

function isAbbreviation(key: string): boolean {
  return ABBREVIATIONS.has(key) || LEADING_ABBREVIATIONS.has(key);
}
