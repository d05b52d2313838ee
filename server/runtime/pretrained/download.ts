import { createHash } from 'node:crypto';
import { createWriteStream, mkdirSync, mkdtempSync, openSync, rmSync } from 'node:fs';
import { mkdir, readdir, rename, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { hubAddress, listFiles, openFile, type HubFile } from './hub';
import { downloadFolderOf, downloadsFolder, isDownloaded } from './store';

const STAGE_PREFIX = '.partial-';
const ABANDONED_AFTER_MS = 24 * 60 * 60_000;

/** What a user is asked to agree to. */
export interface DownloadOffer {
  readonly megabytes: number;
  readonly from: string;
  readonly folder: string;
}

export interface DownloadOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: (fraction: number) => void;
}

/** It asks the hub for a list of files, and fetches none. */
export async function offerDownload(name: string, signal?: AbortSignal): Promise<DownloadOffer> {
  const folder = downloadFolderOf(name);
  return { megabytes: Math.ceil(sizeOf(await listFiles(name, signal)) / 1e6), from: hubAddress(), folder };
}

/** The files gather in a folder of their own, which takes the writer's name once all are verified. */
export async function downloadWriter(name: string, { signal, onProgress }: DownloadOptions): Promise<void> {
  if (isDownloaded(name)) return;
  const files = await listFiles(name, signal);
  const folder = downloadFolderOf(name);
  await mkdir(downloadsFolder(), { recursive: true });
  await removeAbandonedStages();
  const stage = mkdtempSync(path.join(downloadsFolder(), STAGE_PREFIX));
  const removeStage = (): void => rmSync(stage, { recursive: true, force: true, maxRetries: 3 });
  // The language server exits when its window closes.
  process.once('exit', removeStage);
  let received = 0;
  const onBytes = (count: number): void => onProgress?.((received += count) / sizeOf(files));
  try {
    for (const file of files) await save(await openFile(name, file, signal), file, stage, onBytes);
    await mkdir(path.dirname(folder), { recursive: true });
    // Another window may have been quicker.
    if (!isDownloaded(name)) await rename(stage, folder);
  } catch (cause) {
    signal?.throwIfAborted();
    const reason = (cause as Error).message.replace(/^terminated$/, 'The connection was lost.');
    throw new Error(`${name} could not be downloaded. ${reason}`, { cause });
  } finally {
    process.off('exit', removeStage);
    removeStage();
  }
}

async function save(
  chunks: AsyncIterable<Uint8Array>,
  file: HubFile,
  folder: string,
  onBytes: (count: number) => void,
): Promise<void> {
  const target = path.join(folder, file.path);
  // Made at once: one still pending when the process exits would bring back the stage after its removal.
  mkdirSync(path.dirname(target), { recursive: true });
  const output = createWriteStream(target, { fd: openSync(target, 'w') });
  const hash = createHash('sha256');
  let bytes = 0;
  await pipeline(async function* () {
    for await (const chunk of chunks) {
      if ((bytes += chunk.length) > file.bytes) break;
      hash.update(chunk);
      onBytes(chunk.length);
      yield chunk;
    }
  }, output);
  if (bytes !== file.bytes || (file.sha256 && file.sha256 !== hash.digest('hex')))
    throw new Error(`${file.path} arrived damaged.`);
}

/** A process that is killed cannot clear its own away. */
async function removeAbandonedStages(): Promise<void> {
  for (const name of await readdir(downloadsFolder())) {
    const stage = path.join(downloadsFolder(), name);
    if (!name.startsWith(STAGE_PREFIX)) continue;
    const { mtimeMs } = await stat(stage).catch(() => ({ mtimeMs: 0 }));
    if (Date.now() - mtimeMs > ABANDONED_AFTER_MS) await rm(stage, { recursive: true, force: true });
  }
}

function sizeOf(files: readonly HubFile[]): number {
  return files.reduce((sum, { bytes }) => sum + bytes, 0);
}
