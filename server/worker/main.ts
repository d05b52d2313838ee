/** The worker process. Its jobs take turns at their checkpoints. */
import { UnreadableError } from '../document/refusal';
import { ProviderError } from '../runtime/network';
import { endWithParent, endWithParentEvenIfBlocked } from './end-with-parent';
import { JobError, type FailureKind } from './jobs';
import type { FromWorker, Setup, Task, ToWorker } from './messages';
import { splitResult } from './result-parts';
import { RunningJob } from './running-job';
import { TaskRunner } from './task-runner';

const runner = new TaskRunner(JSON.parse(process.argv[2]) as Setup);
const jobs = new Map<number, RunningJob>();

if (process.argv[3] === 'may-block') endWithParentEvenIfBlocked();
else endWithParent();
process.on('message', (message: ToWorker) => {
  if (message.type === 'start') void runJob(message.id, message.task);
  else jobs.get(message.id)?.cancel();
});

async function runJob(id: number, task: Task): Promise<void> {
  const job = new RunningJob((progress) => send({ type: 'progress', id, progress }));
  jobs.set(id, job);
  try {
    const { parts, rest } = splitResult(await runner.run(task, job));
    for (const part of parts) send({ type: 'part', id, part });
    send({ type: 'done', id, result: rest });
  } catch (error) {
    const kind = failureKindOf(error);
    if (kind === 'internal' && !job.isCancelled) console.error(error);
    send({ type: 'failed', id, kind, message: (error as Error).message });
  } finally {
    jobs.delete(id);
  }
}

function failureKindOf(error: unknown): FailureKind {
  if (error instanceof JobError) return error.kind;
  if (error instanceof UnreadableError) return 'unreadable';
  return error instanceof ProviderError ? 'gpu-run' : 'internal';
}

function send(message: FromWorker): void {
  // Sending fails only when the parent has gone, which ends this process too.
  process.send?.(message, undefined, undefined, () => undefined);
}
