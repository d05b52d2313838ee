import type { Document, Section } from '../../../server/document/document';
import { readDocument } from '../../../server/document/read';

const HEADINGS = ['Abstract', 'Summary', 'Overview', undefined];

/** The document with its author's summary back at the top, under a heading that `choice` picks, or none. */
export function withOwnSummary(document: Document, summary: string, choice: number): Document {
  const heading = HEADINGS[choice % HEADINGS.length];
  const above = document.sections[document.sentences[0].section].path.slice(0, -1);
  const section: Section = {
    start: 0,
    end: 0,
    path: heading ? [...above, heading] : above,
    role: heading && heading !== 'Overview' ? 'summary' : 'body',
    version: undefined,
  };
  const own = readDocument(summary, 'plaintext').sentences.map((sentence) => ({
    ...sentence,
    section: document.sections.length,
  }));
  return {
    ...document,
    sections: [...document.sections, section],
    sentences: [...own, ...document.sentences],
  };
}
