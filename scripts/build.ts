/** Builds dist/: the bundles, this platform's ONNX Runtime, and the notices of all that went into them. */
import { build, type BuildOptions } from 'esbuild';
import { sharedRuntimePlugin, targetOfThisMachine, writeRuntime } from './onnx-runtime';
import { DIST, ROOT } from './paths';
import { writeNotices } from './third-party-notices';
import { sharedTransformersPlugin, TRANSFORMERS_BUNDLE } from './transformers';

const COMMON = {
  absWorkingDir: ROOT,
  outdir: DIST,
  bundle: true,
  metafile: true,
  // Names stay, so that a user's stack trace can be read.
  minifySyntax: true,
  minifyWhitespace: true,
  logLevel: 'warning',
} satisfies BuildOptions;

const NODE_BUNDLES: BuildOptions = {
  entryPoints: {
    extension: 'extension/extension.ts',
    server: 'server/lsp/main.ts',
    worker: 'server/worker/main.ts',
    cli: 'server/cli/main.ts',
  },
  platform: 'node',
  target: 'node20',
  external: ['vscode'],
  // A real `import()` would start Node's module loader, which slows a cold start.
  supported: { 'dynamic-import': false },
  plugins: [sharedRuntimePlugin, sharedTransformersPlugin],
};

const BROWSER_BUNDLES: BuildOptions = {
  entryPoints: [
    { in: 'webview/main.ts', out: 'webview' },
    { in: 'webview/panel.css', out: 'webview' },
  ],
  platform: 'browser',
  target: 'es2022',
};

async function main(): Promise<void> {
  const results = await Promise.all(
    [NODE_BUNDLES, TRANSFORMERS_BUNDLE, BROWSER_BUNDLES].map((bundles) => build({ ...bundles, ...COMMON })),
  );
  await writeRuntime(targetOfThisMachine(), DIST);
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  await writeNotices(DIST, inputs);
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
