import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

/** Each folder, and the packages and other folders that only it or a few may import. */
const LAYERS = {
  extension: ['protocol', 'vscode', 'vscode-languageclient', 'node'],
  webview: ['protocol'],
  'server/cli': ['lsp', 'worker', 'summary', 'document', 'node'],
  'server/lsp': ['protocol', 'worker', 'summary', 'document', 'vscode-languageserver', 'node'],
  'server/worker': ['runtime', 'summary', 'document', 'node'],
  'server/runtime': ['summary', 'document', 'onnxruntime', 'transformers', 'node'],
  'server/summary': ['document'],
  'server/document': [],
};

const folder = (name) => `^(\\.\\./)+(server/)?${name}/`;
const GUARDED = {
  ...Object.fromEntries(
    ['extension', 'webview', 'cli', 'lsp', 'worker', 'runtime', 'summary', 'document'].map((name) => [
      name,
      folder(name),
    ]),
  ),
  unshipped: folder('(scripts|test|models)'),
  protocol: '^(\\.\\./)+(server/)?protocol$',
  vscode: '^vscode$',
  'vscode-languageclient': '^vscode-languageclient',
  'vscode-languageserver': '^vscode-languageserver',
  onnxruntime: '^onnxruntime-',
  transformers: '^@huggingface/',
  node: '^node:',
};

function importRule([layer, allowed]) {
  const patterns = Object.entries(GUARDED)
    .filter(([name]) => !allowed.includes(name))
    .map(([name, regex]) => ({ regex, message: `${layer}/ may not import ${name}: imports run one way.` }));
  return { files: [`${layer}/**/*.ts`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  globalIgnores(['dist/', '.cache/', '.venv/']),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    // The rules that need types, on the files that tsconfig.json covers.
    files: ['{extension,server,webview,scripts}/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
  },
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] } },
  {
    files: ['**/*.cjs'],
    languageOptions: { sourceType: 'commonjs' },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  Object.entries(LAYERS).map(importRule),
);
