export interface CommentMarkers {
  /** What opens a whole-line comment. */
  readonly line?: RegExp;
  /** What opens and closes block comments and docstrings. */
  readonly blocks?: readonly (readonly [opening: string, closing: string])[];
}

const SLASHES = /^\/\/[/!]*/;
const HASH = /^#+(?!!)[':]?/;
const DASHES = /^--+(?: [|^])?/;
const STARS = ['/*', '*/'] as const;
const TRIPLE_QUOTES = ['"""', '"""'] as const;

/** Markers by VS Code language id. */
const TABLE: readonly (readonly [languageIds: string, markers: CommentMarkers])[] = [
  [
    `c cpp csharp cuda-cpp dart go groovy java javascript javascriptreact jsonc kotlin less objective-c objective-cpp
     php proto rust scala scss solidity swift typescript typescriptreact zig`,
    { line: SLASHES, blocks: [STARS] },
  ],
  ['css', { blocks: [STARS] }],
  ['cmake dockerfile dockercompose makefile nix perl r shellscript terraform toml yaml', { line: HASH }],
  ['python', { line: HASH, blocks: [TRIPLE_QUOTES, ["'''", "'''"], ['r"""', '"""']] }],
  ['julia', { line: HASH, blocks: [TRIPLE_QUOTES, ['#=', '=#']] }],
  [
    'elixir',
    {
      line: HASH,
      blocks: [
        ['@moduledoc """', '"""'],
        ['@doc """', '"""'],
      ],
    },
  ],
  ['ruby', { line: HASH, blocks: [['=begin', '=end']] }],
  ['powershell', { line: HASH, blocks: [['<#', '#>']] }],
  ['sql', { line: DASHES, blocks: [STARS] }],
  ['lua', { line: DASHES, blocks: [['--[[', ']]']] }],
  ['haskell elm', { line: DASHES, blocks: [['{-', '-}']] }],
  ['fsharp ocaml', { line: SLASHES, blocks: [['(*', '*)']] }],
  ['clojure lisp scheme', { line: /^;+/ }],
  ['ini properties', { line: /^[;#]+/ }],
  ['erlang matlab', { line: /^%+/ }],
  ['vb', { line: /^'+/ }],
];

export const COMMENT_MARKERS = new Map(
  TABLE.flatMap(([languageIds, markers]) => languageIds.split(/\s+/).map((id) => [id, markers] as const)),
);
