/**
 * ONNX Runtime ships as one folder, dist/runtime, which is all that differs between platforms.
 * Its index.js is onnxruntime-node beside one platform's binaries, or onnxruntime-web beside its WebAssembly.
 */
import { copyFile, readdir, readFile, rename } from 'node:fs/promises';
import path from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { ROOT } from './paths';
import { writeNotices } from './third-party-notices';

/** As VS Code names them. */
export const TARGETS = [
  'linux-x64',
  'linux-arm64',
  'win32-x64',
  'win32-arm64',
  'darwin-arm64',
  'universal',
] as const;
export type Target = (typeof TARGETS)[number];

const NATIVE_BINARIES = path.join(ROOT, 'node_modules/onnxruntime-node/bin/napi-v6');
const BINDING_PATH = '`../bin/napi-v6/${process.platform}/${process.arch}/onnxruntime_binding.node`';
const WEB_FILES = ['mjs', 'wasm'].map((ending) =>
  path.join(ROOT, `node_modules/onnxruntime-web/dist/ort-wasm-simd-threaded.${ending}`),
);

/** The binaries for Linux need glibc, which Alpine lacks. */
export function targetOfThisMachine(): Target {
  const { header } = process.report.getReport() as { header: { glibcVersionRuntime?: string } };
  if (process.platform === 'linux' && !header.glibcVersionRuntime) return 'universal';
  return TARGETS.find((target) => target === `${process.platform}-${process.arch}`) ?? 'universal';
}

/** Leaves every import of onnxruntime-node to dist/runtime. */
export const sharedRuntimePlugin: Plugin = {
  name: 'shared-runtime',
  setup(build) {
    build.onResolve({ filter: /^onnxruntime-node$/ }, () => ({ path: './runtime/index.js', external: true }));
  },
};

export async function writeRuntime(target: Target, dist: string): Promise<void> {
  const folder = path.join(dist, 'runtime');
  const { metafile } = await build({
    ...(target === 'universal' ? WEB_ENTRY : NATIVE_ENTRY),
    absWorkingDir: ROOT,
    outfile: path.join(folder, 'index.js'),
    bundle: true,
    metafile: true,
    platform: 'node',
    target: 'node20',
    minifySyntax: true,
    minifyWhitespace: true,
    logLevel: 'warning',
  });
  for (const binary of await binariesOf(target)) {
    // Writing over a library in place would crash a worker that has it mapped.
    const staged = path.join(dist, `${path.basename(binary)}.${process.pid}`);
    await copyFile(binary, staged);
    await rename(staged, path.join(folder, path.basename(binary)));
  }
  await writeNotices(folder, Object.keys(metafile.inputs));
}

async function binariesOf(target: Target): Promise<string[]> {
  if (target === 'universal') return WEB_FILES;
  const folder = path.join(NATIVE_BINARIES, ...target.split('-'));
  // The package holds macOS's library twice, and the binding links to the name without the full version.
  const names = (await readdir(folder)).filter((name) => !/\.\d+\.\d+\.\d+\.dylib$/.test(name));
  return names.map((name) => path.join(folder, name));
}

/** Points the package's `require` of its binding at its own folder, and leaves it for run time. */
const nativeBindingPlugin: Plugin = {
  name: 'native-binding',
  setup(build) {
    build.onResolve({ filter: /onnxruntime_binding\.node$/ }, () => ({ external: true }));
    build.onLoad({ filter: /onnxruntime-node[\\/]dist[\\/]binding\.js$/ }, async (file) => {
      const source = await readFile(file.path, 'utf8');
      if (!source.includes(BINDING_PATH))
        throw new Error('onnxruntime-node now loads its binding otherwise.');
      return { contents: source.replace(BINDING_PATH, "'./onnxruntime_binding.node'") };
    });
  },
};

const NATIVE_ENTRY: BuildOptions = { entryPoints: ['onnxruntime-node'], plugins: [nativeBindingPlugin] };

const WEB_ENTRY: BuildOptions = {
  stdin: {
    resolveDir: ROOT,
    contents: `
      module.exports = require('onnxruntime-web');
      module.exports.env.wasm.wasmPaths = require('node:url').pathToFileURL(__dirname + '/').href;
      module.exports.env.wasm.numThreads = 1;`,
  },
};
