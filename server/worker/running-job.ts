import { setImmediate } from 'node:timers/promises';
import type { Checkpoint } from '../summary/model';
import type { Progress } from './jobs';

const PROGRESS_INTERVAL_MS = 100;

/** A job as the worker sees it: something to report to, which may lose interest. */
export class RunningJob {
  isCancelled = false;
  private lastReport: { readonly phase: Progress['phase']; readonly time: number } | undefined;

  constructor(private readonly onProgress: (progress: Progress) => void) {}

  cancel(): void {
    this.isCancelled = true;
  }

  /** A new phase is passed on at once, progress within one at intervals. */
  report(progress: Progress): void {
    const time = performance.now();
    const last = this.lastReport;
    if (last?.phase === progress.phase && time - last.time < PROGRESS_INTERVAL_MS) return;
    this.lastReport = { phase: progress.phase, time };
    this.onProgress(progress);
  }
}

/** For work done on behalf of `jobs`, a list that may grow. The work goes on while any of them wants it. */
export function checkpointFor(jobs: readonly RunningJob[], phase: Progress['phase']): Checkpoint {
  return async (fraction) => {
    // One turn of the event loop lets messages in and other jobs advance.
    await setImmediate();
    const waiting = jobs.filter((job) => !job.isCancelled);
    if (waiting.length === 0) throw new Error('Cancelled.');
    for (const job of waiting) job.report({ phase, fraction });
  };
}
