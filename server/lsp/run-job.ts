import * as lsp from 'vscode-languageserver/node';
import type { Draft, Notifications } from '../protocol';
import { JobError, type JobOptions, type Progress } from '../worker/jobs';

const STEPS: Readonly<Record<Progress['phase'], string>> = {
  reading: 'Reading',
  ranking: 'Ranking',
  writing: 'Writing',
  downloading: 'Downloading',
};

/** Runs a request's work under LSP's rules for cancellation, progress and failure. */
export async function runJob<Result>(
  connection: lsp.Connection,
  { workDoneToken }: lsp.WorkDoneProgressParams,
  token: lsp.CancellationToken,
  work: (job: Required<JobOptions>) => Result | Promise<Result>,
): Promise<Result> {
  const cancelled = new AbortController();
  const cancel = (): void =>
    cancelled.abort(new lsp.ResponseError(lsp.LSPErrorCodes.RequestCancelled, 'Cancelled.'));
  const listener = token.onCancellationRequested(cancel);
  if (token.isCancellationRequested) cancel();
  const progress = connection.window.attachWorkDoneProgress(workDoneToken);
  progress.begin('Salience', 0);
  try {
    return await work({
      signal: cancelled.signal,
      onProgress({ phase, fraction, draft }) {
        progress.report(100 * fraction, STEPS[phase]);
        if (!draft || workDoneToken === undefined) return;
        const params: Draft = { workDoneToken, lines: draft };
        void connection.sendNotification('salience/draft' satisfies keyof Notifications, params);
      },
    });
  } catch (error) {
    if (error instanceof lsp.ResponseError) throw error;
    const kind = error instanceof JobError ? error.kind : 'internal';
    const { message, stack } = error as Error;
    connection.console.error(kind === 'internal' ? (stack ?? message) : message);
    throw new lsp.ResponseError(lsp.LSPErrorCodes.RequestFailed, message, { kind });
  } finally {
    listener.dispose();
    progress.done();
  }
}
