import { execFile, spawnSync, type ChildProcess } from 'node:child_process';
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

/** For a test that must serve the command while it runs. */
export function startSalience(args: string[]): { process: ChildProcess; outcome: Promise<Outcome> } {
  let child!: ChildProcess;
  const outcome = new Promise<Outcome>((resolve) => {
    child = execFile(process.execPath, [CLI, ...args], (_, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
  });
  return { process: child, outcome };
}

export function jsonLines({ stdout }: Outcome): (FileSummary & { error?: string })[] {
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}
