/** transformers.js ships as dist/transformers.js, which only a worker with a pretrained writer loads. */
import path from 'node:path';
import type { BuildOptions, Plugin } from 'esbuild';
import { sharedRuntimePlugin } from './onnx-runtime';
import { ROOT } from './paths';

/** Its built files hold a second ONNX Runtime, so it is bundled from its sources. */
const SOURCES = path.join(ROOT, 'node_modules/@huggingface/transformers/src');

/** Leaves every import of the library to its own bundle. */
export const sharedTransformersPlugin: Plugin = {
  name: 'shared-transformers',
  setup(build) {
    build.onResolve({ filter: /^@huggingface\/transformers$/ }, () => ({
      path: './transformers.js',
      external: true,
    }));
  },
};

const STAND_INS: Readonly<Record<string, string>> = {
  './onnx-node.js': "module.exports = require('onnxruntime-node');",
  'onnxruntime-common': "module.exports = require('onnxruntime-node');",
  'onnxruntime-web/webgpu': 'module.exports = {};',
  // It reads images, and the library refuses to load without it.
  sharp: 'module.exports = {};',
};

const standInPlugin: Plugin = {
  name: 'stand-ins',
  setup(build) {
    build.onResolve({ filter: /onnx|sharp/ }, ({ path }) =>
      path in STAND_INS ? { path, namespace: 'stand-in' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'stand-in' }, ({ path }) => ({ contents: STAND_INS[path] }));
  },
};

export const TRANSFORMERS_BUNDLE: BuildOptions = {
  entryPoints: { transformers: path.join(SOURCES, 'transformers.js') },
  platform: 'node',
  target: 'node20',
  define: { 'import.meta.url': 'undefined' },
  plugins: [standInPlugin, sharedRuntimePlugin],
};
