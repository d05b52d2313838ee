import { spawnSync } from 'node:child_process';
import path from 'node:path';
import type { FileSummary } from '../../../server/cli/file-summary';
import { ROOT } from './sandbox';

export const CLI = path.join(ROOT, 'dist/cli.js');

export interface Outcome {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export function salience(args: string[], { input = '', installFolder = ROOT } = {}): Outcome {
  const script = path.join(installFolder, 'dist/cli.js');
  return spawnSync(process.execPath, [script, ...args], { input, encoding: 'utf8', maxBuffer: Infinity });
}

export function jsonLines({ stdout }: Outcome): (FileSummary & { error?: string })[] {
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}
