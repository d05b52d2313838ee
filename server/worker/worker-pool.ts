import { isDeepStrictEqual } from 'node:util';
import type { Placement } from './devices';
import type { Setup, Task } from './messages';
import { WorkerProcess, type ProcessOptions } from './worker-process';

/** About the length that takes a tenth of a second to read. */
const LONG_TEXT_CHARACTERS = 100_000;

export type Lane = 'short' | 'long' | 'pretrained';

/**
 * Reading a text blocks its process, for seconds if the text is long. So long texts have a process
 * to themselves, which can be ended in mid-read, and the others never wait for them. A pretrained
 * writer has a third: it blocks for seconds too, and may run out of memory.
 */
export class WorkerPool {
  private readonly workers = new Map<Lane, WorkerProcess>();

  constructor(private readonly options: Pick<ProcessOptions, 'script' | 'patienceMs' | 'onLog'>) {}

  /** Starts a process if there is none, and replaces one that has ended or has another set-up. */
  workerFor(lane: Lane, setup: Setup): WorkerProcess {
    const current = this.workers.get(lane);
    if (current && !current.hasEnded && isDeepStrictEqual(current.options.setup, setup)) return current;
    current?.stop();
    const worker = new WorkerProcess({
      ...this.options,
      setup,
      // The CPU provider does not hang, and a busy machine should not be taken for one that has.
      patienceMs: usesGpu(setup.placement) ? this.options.patienceMs : undefined,
      stopsStaleReads: lane === 'long',
    });
    this.workers.set(lane, worker);
    return worker;
  }

  /** Gives back the hundreds of megabytes that long texts and pretrained writers take. */
  stopLargeWorkers(): void {
    this.workers.get('long')?.stop();
    this.workers.get('pretrained')?.stop();
  }

  stopAll(): void {
    for (const worker of this.workers.values()) worker.stop();
  }
}

export function laneOf(task: Exclude<Task, { kind: 'time' }>): Lane {
  if (task.kind === 'reword') return 'pretrained';
  return task.request.text.length > LONG_TEXT_CHARACTERS ? 'long' : 'short';
}

export function usesGpu({ ranker, writer }: Placement): boolean {
  return ranker !== 'cpu' || writer !== 'cpu';
}
