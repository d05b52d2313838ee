/** Ships onnxruntime-node as bundled JavaScript and one platform's binaries, without its install script. */
import { existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, readFile, rename } from 'node:fs/promises';
import path from 'node:path';
import type { Plugin } from 'esbuild';
import { DIST, ROOT } from './paths';

const BINARIES = path.join(ROOT, 'node_modules/onnxruntime-node/bin/napi-v6', process.platform, process.arch);
const BINDING_PATH = '`../bin/napi-v6/${process.platform}/${process.arch}/onnxruntime_binding.node`';

/** Points the package's `require` of its binding at dist/native, and leaves it for run time. */
export const nativeBindingPlugin: Plugin = {
  name: 'native-binding',
  setup(build) {
    build.onResolve({ filter: /onnxruntime_binding\.node$/ }, () => ({ external: true }));
    build.onLoad({ filter: /onnxruntime-node[\\/]dist[\\/]binding\.js$/ }, async (file) => {
      const source = await readFile(file.path, 'utf8');
      if (!source.includes(BINDING_PATH))
        throw new Error('onnxruntime-node now loads its binding otherwise.');
      return { contents: source.replace(BINDING_PATH, "'./native/onnxruntime_binding.node'") };
    });
  },
};

export async function copyRuntimeBinaries(): Promise<void> {
  if (!existsSync(BINARIES)) {
    throw new Error(`ONNX Runtime has no build for ${process.platform}-${process.arch}.`);
  }
  const folder = path.join(DIST, 'native');
  await mkdir(folder, { recursive: true });
  for (const name of await readdir(BINARIES)) {
    // Writing over a library in place would crash a worker that has it mapped.
    const staged = path.join(DIST, `${name}.${process.pid}`);
    await copyFile(path.join(BINARIES, name), staged);
    await rename(staged, path.join(folder, name));
  }
}
