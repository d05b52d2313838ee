import type { Provider } from '../runtime/providers';
import type { ModelName, Trial } from './devices';
import { JobError } from './jobs';
import type { ModelFolders } from './messages';
import { WorkerProcess, type ProcessOptions } from './worker-process';

export interface TrialOptions extends Pick<ProcessOptions, 'script' | 'onLog'> {
  readonly folders: ModelFolders;
  readonly patienceMs: number;
}

/** Times a model in a process of its own, where a provider that hangs or crashes harms no summary. */
export async function runTrial(
  model: ModelName,
  provider: Provider,
  { folders, ...options }: TrialOptions,
  signal: AbortSignal,
): Promise<Trial> {
  signal.throwIfAborted();
  const placement = { ranker: provider, writer: provider };
  const worker = new WorkerProcess({ ...options, setup: { folders, placement } });
  try {
    return { outcome: 'timed', milliseconds: await worker.run({ kind: 'time', model }, { signal }) };
  } catch (error) {
    if (error instanceof JobError) return failedTrial(error);
    throw error;
  } finally {
    worker.stop();
  }
}

export function failedTrial({ kind, message }: JobError): Trial {
  return { outcome: kind === 'model' || kind === 'gpu-load' ? 'refused' : 'broke', reason: message };
}
