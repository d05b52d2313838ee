/** Known here without starting the server; a test checks each against the readers. */
export const PROSE_LANGUAGES: readonly string[] = [
  'asciidoc',
  'html',
  'latex',
  'markdown',
  'mdx',
  'plaintext',
  'quarto',
  'restructuredtext',
  'rmd',
  'tex',
];
