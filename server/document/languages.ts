/** File endings by VS Code language id. */
const PROSE_ENDINGS: Readonly<Record<string, string>> = {
  plaintext: 'txt text',
  markdown: 'md markdown mdown mkd mkdn mdwn',
  mdx: 'mdx',
  quarto: 'qmd',
  rmd: 'rmd',
  restructuredtext: 'rst rest',
  asciidoc: 'adoc asciidoc asc',
  latex: 'tex ltx latex',
  tex: 'sty cls',
  html: 'html htm xhtml',
};

const SOURCE_ENDINGS: Readonly<Record<string, string>> = {
  c: 'c h',
  clojure: 'clj cljs cljc',
  cpp: 'cpp cc cxx hpp hh hxx',
  csharp: 'cs',
  css: 'css',
  dart: 'dart',
  dockerfile: 'dockerfile',
  elixir: 'ex exs',
  erlang: 'erl hrl',
  fsharp: 'fs fsi fsx',
  go: 'go',
  groovy: 'groovy gradle',
  haskell: 'hs',
  ini: 'ini',
  java: 'java',
  javascript: 'js mjs cjs',
  javascriptreact: 'jsx',
  jsonc: 'jsonc',
  julia: 'jl',
  kotlin: 'kt kts',
  less: 'less',
  lua: 'lua',
  makefile: 'mk makefile',
  'objective-c': 'm',
  perl: 'pl pm',
  php: 'php',
  powershell: 'ps1 psm1',
  python: 'py pyi',
  r: 'r',
  ruby: 'rb',
  rust: 'rs',
  scala: 'scala',
  scss: 'scss',
  shellscript: 'sh bash zsh',
  sql: 'sql',
  swift: 'swift',
  toml: 'toml',
  typescript: 'ts mts cts',
  typescriptreact: 'tsx',
  yaml: 'yaml yml',
};

const LANGUAGE_BY_ENDING = new Map(
  Object.entries({ ...PROSE_ENDINGS, ...SOURCE_ENDINGS }).flatMap(([languageId, endings]) =>
    endings.split(' ').map((ending) => [ending, languageId] as const),
  ),
);

/** The language id that VS Code would give a file; `plaintext` where the name does not tell. */
export function languageIdOfFile(fileName: string): string {
  const ending = /\.([^./\\]+)$|(?:^|[/\\])(dockerfile|makefile)$/.exec(fileName.toLowerCase());
  return LANGUAGE_BY_ENDING.get(ending?.[1] ?? ending?.[2] ?? '') ?? 'plaintext';
}

/** Whether files of this language are documents, and not programs or data. */
export function isProseLanguage(languageId: string): boolean {
  return Object.hasOwn(PROSE_ENDINGS, languageId);
}
