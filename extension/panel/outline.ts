import type { Section } from '../../server/protocol';

const LONG_DOCUMENT_SENTENCES = 30;

/** The sections that get a line each: a long document's outermost ones, below a heading that holds nearly all. */
export function outlineOf(sections: readonly Section[], sentenceCount: number): Section[] {
  if (sentenceCount < LONG_DOCUMENT_SENTENCES) return [];
  const headed = sections.filter((section) => section.path.length > 0 && section.sentenceCount > 0);
  const isWrapper = (section: Section, index: number): boolean =>
    section.sentenceCount > 0.8 * sentenceCount && headed[index + 1]?.start < section.end;
  const outline: Section[] = [];
  for (const section of headed.filter((section, index) => !isWrapper(section, index))) {
    if (section.start >= (outline.at(-1)?.end ?? 0)) outline.push(section);
  }
  return outline.length > 1 ? outline : [];
}
