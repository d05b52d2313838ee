import type { Reader } from '../block';
import { readAsciiDoc } from './asciidoc';
import { readHtml } from './html';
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
  ['html', readHtml],
]);

export function readerFor(languageId: string): Reader {
  return READERS.get(languageId) ?? readPlainText;
}
