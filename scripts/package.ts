/** Packs what is in dist/ and models/ as salience-PLATFORM.vsix, for this machine's platform. */
import path from 'node:path';
import { createVSIX } from '@vscode/vsce';
import { PLATFORM } from '../server/runtime/providers';
import { ROOT } from './paths';

createVSIX({
  cwd: ROOT,
  target: PLATFORM,
  packagePath: path.join(ROOT, `salience-${PLATFORM}.vsix`),
  dependencies: false,
  allowMissingRepository: true,
  rewriteRelativeLinks: false,
}).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
