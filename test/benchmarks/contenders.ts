/** How each contender is installed and started. All get as many threads as the product takes. */
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { ROOT } from '../../scripts/paths';
import { THREADS } from '../../server/runtime/network';
import { Contender } from './contender';

export const SCRATCH = path.join(ROOT, '.cache', 'benchmark');
const PEERS = path.join(ROOT, '.cache', 'peers');

export function startSalience(): Contender {
  return new Contender([process.execPath, bundled('salience'), path.join(ROOT, 'models')]);
}

export function startPeer(name: 't5' | 'bart' | 'lexrank'): Contender {
  const script = (file: string): string => path.join(__dirname, 'peers', file);
  process.env.HF_HUB_CACHE ??= path.join(PEERS, 'hub');
  process.env.OMP_NUM_THREADS = String(THREADS);
  execFileSync(script('install.sh'), [PEERS], { stdio: ['ignore', process.stderr, 'inherit'] });
  const command =
    name === 't5'
      ? [process.execPath, script('t5.mjs'), PEERS]
      : [path.join(PEERS, 'venv/bin/python'), script('python_peers.py'), name];
  return new Contender([...command, String(THREADS)]);
}

/** Bundled as the product is: a TypeScript loader would add to its times and its memory. */
export function bundled(name: 'salience' | 'bare-sessions'): string {
  const outfile = path.join(SCRATCH, `${name}.js`);
  const entryPoints = [path.join(__dirname, 'contenders', `${name}.ts`)];
  buildSync({
    entryPoints,
    outfile,
    bundle: true,
    platform: 'node',
    target: 'node20',
    external: ['onnxruntime-node'],
    supported: { 'dynamic-import': false },
  });
  return outfile;
}
