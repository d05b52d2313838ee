import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished, vi } from 'vitest';

export const ROOT = path.resolve(__dirname, '../../..');

/** A folder that lasts for the current test. It also stands in for the user's cache, where trials are kept. */
export function sandbox(): string {
  const folder = mkdtempSync(path.join(tmpdir(), 'salience-'));
  vi.stubEnv('XDG_CACHE_HOME', path.join(folder, 'cache'));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true, force: true });
  });
  return folder;
}

export function writeInto(folder: string, name: string, content: string | Uint8Array): string {
  const file = path.join(folder, name);
  writeFileSync(file, content);
  return file;
}

/** A copy of the built product that a test may damage. */
export function copyInstallation(folder: string): string {
  mkdirSync(path.join(folder, 'dist'));
  for (const part of ['dist/cli.js', 'dist/worker.js', 'models/ranker', 'models/writer']) {
    cpSync(path.join(ROOT, part), path.join(folder, part), { recursive: true });
  }
  symlinkSync(path.join(ROOT, 'dist/runtime'), path.join(folder, 'dist/runtime'), 'junction');
  return folder;
}
