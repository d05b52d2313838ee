import type { Reader } from '../block';
import { readAsciiDoc } from './asciidoc';
import { COMMENT_MARKERS } from './comment-markers';
import { readComments } from './comments';
import { readHtml } from './html';
import { readLatex } from './latex';
import { readMarkdown } from './markdown';
import { readPlainText } from './plain-text';
import { readRestructuredText } from './restructured-text';

const READERS = new Map<string, Reader>([
  ['markdown', readMarkdown],
  ['mdx', readMarkdown],
  ['quarto', readMarkdown],
  ['rmd', readMarkdown],
  ['restructuredtext', readRestructuredText],
  ['asciidoc', readAsciiDoc],
  ['latex', readLatex],
  ['tex', readLatex],
  ['html', readHtml],
]);

export function readerFor(languageId: string): Reader {
  const markers = COMMENT_MARKERS.get(languageId);
  return READERS.get(languageId) ?? (markers ? (text) => readComments(text, markers) : readPlainText);
}
