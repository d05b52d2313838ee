/** Keeps each model's trials between runs. It is only a cache: what cannot be read or written is tried again. */
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import path from 'node:path';
import { cacheFolder } from '../runtime/cache-folder';
import { RUNTIME_VERSION } from '../runtime/providers';
import type { Trials } from './devices';

export function recallTrials(modelFolder: string): Trials {
  try {
    return { ...(JSON.parse(readFileSync(memoryFile(modelFolder), 'utf8')) as Trials) };
  } catch {
    return {};
  }
}

export function rememberTrials(modelFolder: string, trials: Trials): void {
  try {
    const file = memoryFile(modelFolder);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, JSON.stringify(trials, undefined, 2));
  } catch {
    // A read-only home folder must not cost the user a summary.
  }
}

/** Machines may share a home folder. The editor and the command line may each have a copy of one model. */
function memoryFile(modelFolder: string): string {
  // A pretrained writer keeps its graphs one folder down.
  const names = readdirSync(modelFolder).flatMap((name) =>
    name === 'onnx' ? readdirSync(path.join(modelFolder, name)).map((graph) => path.join(name, graph)) : name,
  );
  const files = names.map((name) => [name, statSync(path.join(modelFolder, name)).size]);
  const identity = JSON.stringify([hostname(), RUNTIME_VERSION, files]);
  const digest = createHash('sha256').update(identity).digest('hex').slice(0, 16);
  return path.join(cacheFolder(), `devices-${digest}.json`);
}
