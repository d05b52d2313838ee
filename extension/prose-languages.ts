/** Known here without starting the server; a test holds the list to the readers' own. */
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
