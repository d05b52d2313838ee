/** Needs `npm run package -- linux-x64 universal`. */
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { vsixOf } from '../../scripts/paths';
import {
  editor,
  eventually,
  keySentences,
  keyText,
  statusText,
  summarize,
  summaryLines,
  withoutBlanks,
} from '../editor/harness/shared';
import { jsonLines, salience } from '../server/harness/command-line';
import { PROPOSAL } from '../server/harness/texts';

const unzip = (...args: string[]) => execFileSync('unzip', args, { encoding: 'utf8' });

describe.each([
  ['linux-x64', 'linux-x64', ['libonnxruntime.so.1', 'onnxruntime_binding.node']],
  ['universal', undefined, ['ort-wasm-simd-threaded.wasm']],
])('the %s package', (target, platform, binaries) => {
  const files = () => unzip('-Z1', vsixOf(target)).trim().split('\n');

  it('holds its own ONNX Runtime, once, and names its platform', () => {
    const found = files().filter((file) => /\.(node|dll|dylib|wasm|so[.\d]*)$/.test(file));
    expect(found.map((file) => path.basename(file)).sort()).toEqual(binaries);
    const manifest = unzip('-p', vsixOf(target), 'extension.vsixmanifest');
    expect(/TargetPlatform="(.*?)"/.exec(manifest)?.[1]).toBe(platform);
  });

  it('holds the licence and the notices, and no source', () => {
    expect(files()).toContain('extension/LICENSE.txt');
    const notices = unzip('-p', vsixOf(target), '*/THIRD-PARTY-NOTICES.txt');
    expect(notices).toMatch(/^onnxruntime-(node|web) \d/m);
    expect(notices).toMatch(/^vscode-languageclient \d/m);
    expect(files().filter((file) => /\.(ts|py)$|node_modules/.test(file))).toEqual([]);
  });
});

describe('the universal package in a real editor', () => {
  beforeAll(() => editor.start({ trust: 'trusted', target: 'universal', files: { 'plan.md': PROPOSAL } }));
  afterAll(() => editor.stop());

  it('highlights a file, and summarizes it as the native build does', async () => {
    const panel = await summarize('plan.md');
    const [native] = jsonLines(
      salience(['summarize', '--json', '--device', 'cpu', editor.pathOf('plan.md')]),
    );

    await eventually(() => summaryLines(panel)).toEqual(native.summary.map(({ text }) => text));
    await eventually(keyText).toBe(withoutBlanks(...(await keySentences(panel))));
    expect(await statusText()).toBe('Salience: Ready (CPU)');
  });
});
