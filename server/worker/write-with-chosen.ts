import { existsSync } from 'node:fs';
import { hubNameOf, isPretrained } from '../runtime/pretrained/store';
import { PLANS } from '../summary/rewording/plans';
import { JobError, type WriteRequest, type WriteResult } from './jobs';
import type { Results, Task } from './messages';

export type RunTask = <T extends Exclude<Task, { kind: 'time' }>>(task: T) => Promise<Results[T['kind']]>;

/** Whatever goes wrong with the writer in `folder`, the user gets the bundled writer's summary and the reason. */
export async function writeWithChosen(
  folder: string,
  request: WriteRequest,
  run: RunTask,
): Promise<WriteResult> {
  const writer = hubNameOf(folder) ?? folder;
  const byBundled = (): Promise<WriteResult> => run({ kind: 'write', request, writer: 'bundled' });
  try {
    const written = await (isPretrained(folder)
      ? reword(folder, request, run)
      : run({ kind: 'write', request, writer: 'chosen' }));
    if (written) return { ...written, writer };
  } catch (error) {
    if (!(error instanceof JobError) || error.kind === 'unreadable') throw error;
    const writerFailure = `${writer} could not be used, so this summary is the bundled writer's. ${error.message}`;
    return { ...(await byBundled()), writerFailure };
  }
  return byBundled();
}

/** It gives nothing for work that is better left to the bundled writer. */
async function reword(
  folder: string,
  { length, ...subject }: WriteRequest,
  run: RunTask,
): Promise<WriteResult | undefined> {
  // Single lines are asked for by the dozen, for sections and files.
  if (length === 'line') return undefined;
  if (!existsSync(folder))
    throw new JobError(
      'model',
      hubNameOf(folder)
        ? 'It has not been downloaded, and there is no such folder.'
        : 'There is no such folder.',
    );
  const { brief } = await run({ kind: 'brief', request: subject });
  if (brief.length === 0) return undefined;
  const { lines, device } = await run({ kind: 'reword', brief, plan: PLANS[length] });
  if (lines?.length === 0) throw new JobError('model', 'It wrote no whole sentence.');
  return lines && { lines, device };
}
