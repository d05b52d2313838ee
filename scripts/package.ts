/** Packs dist/ and models/ as salience-TARGET.vsix: for this machine, for the targets named, or for `all`. */
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createVSIX } from '@vscode/vsce';
import { Argument, program } from 'commander';
import { files } from '../package.json';
import { type Target, targetOfThisMachine, TARGETS, writeRuntime } from './onnx-runtime';
import { DIST, ROOT, vsixOf } from './paths';

const ALWAYS_SHIPPED = ['package.json', 'README.md'];

void program
  .name('package')
  .addArgument(new Argument('[targets...]').choices([...TARGETS, 'all']).default([targetOfThisMachine()]))
  .action(async (names: string[]) => {
    for (const target of TARGETS) if (names.includes(target) || names.includes('all')) await pack(target);
  })
  .parseAsync()
  .catch((error: Error) => program.error(error.message));

async function pack(target: Target): Promise<void> {
  const stage = await mkdtemp(path.join(tmpdir(), 'salience-'));
  try {
    for (const name of [...ALWAYS_SHIPPED, ...files]) {
      await cp(path.join(ROOT, name), path.join(stage, name), {
        recursive: true,
        filter: (source) => source !== path.join(DIST, 'runtime'),
      });
    }
    await writeRuntime(target, path.join(stage, 'dist'));
    await createVSIX({
      cwd: stage,
      // A package without a target is the one that the Marketplace gives to every other platform.
      target: target === 'universal' ? undefined : target,
      packagePath: vsixOf(target),
      dependencies: false,
      allowMissingRepository: true,
      rewriteRelativeLinks: false,
    });
  } finally {
    await rm(stage, { recursive: true });
  }
}
