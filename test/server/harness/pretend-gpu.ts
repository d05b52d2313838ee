import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { vi } from 'vitest';

export type Behaviour = 'works' | 'slow' | `${'throws' | 'hangs' | 'dies'} ${'loading' | 'running'}`;

export interface PretendGpu {
  behave(behaviour: Behaviour): void;
  /** The ids of the processes that have asked for it, in order. */
  users(): number[];
}

/** Gives the processes started from now on a WebGPU provider that does as it is told, and no other GPU. */
export function pretendGpu(folder: string, behaviour: Behaviour): PretendGpu {
  vi.stubEnv('NODE_OPTIONS', `--require ${JSON.stringify(path.join(__dirname, 'pretend-gpu-preload.cjs'))}`);
  vi.stubEnv('PRETEND_GPU_FOLDER', folder);
  const log = path.join(folder, 'gpu-users');
  const gpu: PretendGpu = {
    behave: (next) => writeFileSync(path.join(folder, 'gpu-behaviour'), next),
    users: () =>
      existsSync(log) ? [...new Set(readFileSync(log, 'utf8').trim().split('\n'))].map(Number) : [],
  };
  gpu.behave(behaviour);
  return gpu;
}
