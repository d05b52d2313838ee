/** Finding and downloading pretrained writers. It runs in the caller's process, as it only waits. */
import type { DownloadOffer } from '../runtime/pretrained/download';
import { downloadedNames } from '../runtime/pretrained/store';
import { SUGGESTED_WRITERS, type SuggestedWriter } from '../runtime/pretrained/suggested';
import { JobError, type JobOptions } from './jobs';
import { RunningJob } from './running-job';

export { downloadFolderOf, hubNameOf, writerFolderOf } from '../runtime/pretrained/store';

export interface WriterChoice extends Partial<SuggestedWriter> {
  readonly name: string;
  readonly isDownloaded: boolean;
}

export function listWriters(): WriterChoice[] {
  const downloaded = downloadedNames();
  const others = downloaded.filter((name) => !SUGGESTED_WRITERS.some((writer) => writer.name === name));
  return [...SUGGESTED_WRITERS, ...others.map((name) => ({ name }))].map((writer) => ({
    ...writer,
    isDownloaded: downloaded.includes(writer.name),
  }));
}

export function offerDownload(name: string, { signal }: JobOptions = {}): Promise<DownloadOffer> {
  return withDownloader((downloader) => downloader.offerDownload(name, signal), signal);
}

export function downloadWriter(name: string, { signal, onProgress }: JobOptions = {}): Promise<void> {
  const job = new RunningJob((progress) => onProgress?.(progress));
  const report = (fraction: number): void => job.report({ phase: 'downloading', fraction });
  return withDownloader(
    (downloader) => downloader.downloadWriter(name, { signal, onProgress: report }),
    signal,
  );
}

/** Imported here so that a summary does not pay for starting it. */
async function withDownloader<T>(
  work: (downloader: typeof import('../runtime/pretrained/download')) => Promise<T>,
  signal: AbortSignal | undefined,
): Promise<T> {
  try {
    return await work(await import('../runtime/pretrained/download'));
  } catch (error) {
    signal?.throwIfAborted();
    throw new JobError('download', (error as Error).message);
  }
}
