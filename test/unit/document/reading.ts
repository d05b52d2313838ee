import type { Document, Sentence } from '../../../server/document/document';
import { readDocument } from '../../../server/document/read';

export const lines = (...parts: string[]): string => parts.join('\n');
export const paragraphs = (...parts: string[]): string => parts.join('\n\n');

export function textsOf(text: string, languageId = 'plaintext'): string[] {
  return readDocument(text, languageId).sentences.map((sentence) => sentence.text);
}

/** Each sentence after its heading path: "Design > Storage: It is a file." */
export function outlineOf(text: string, languageId: string): string[] {
  const { sentences, sections } = readDocument(text, languageId);
  return sentences.map((sentence) => `${sections[sentence.section].path.join(' > ')}: ${sentence.text}`);
}

/** One fact about each sentence, by the sentence's text. */
export function factsOf<Fact>(
  text: string,
  languageId: string,
  factOf: (sentence: Sentence, document: Document) => Fact,
): Record<string, Fact> {
  const document = readDocument(text, languageId);
  return Object.fromEntries(
    document.sentences.map((sentence) => [sentence.text, factOf(sentence, document)]),
  );
}
