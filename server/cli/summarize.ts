import { languageIdOfFile } from '../document/languages';
import type { SummaryLength } from '../summary/summary';
import { WorkerClient } from '../worker/client';
import type { DeviceSetting } from '../worker/devices';
import type { JobOptions } from '../worker/jobs';
import { writerFolderOf } from '../worker/writers';
import { offerIfMissing } from './download';
import { fileSummary, type FileSummary } from './file-summary';
import { formatSummary } from './format-summary';
import { clearProgress, showProgress } from './progress-line';
import { readInput } from './read-input';
import { jsonLine, printError, styleOf } from './terminal';

export interface SummarizeOptions {
  readonly json?: boolean;
  readonly language?: string;
  readonly length: SummaryLength;
  readonly keySentences?: number;
  readonly focus?: string;
  readonly encoding: string;
  readonly device: DeviceSetting;
  readonly writer: string;
}

/** Prints each file's summary as it is ready, and says whether all were summarized as asked. */
export async function summarizeFiles(files: readonly string[], options: SummarizeOptions): Promise<boolean> {
  const writerFolder = writerFolderOf(options.writer);
  if (writerFolder) await offerIfMissing(writerFolder);
  let deviceWarning: string | undefined;
  const client = new WorkerClient(
    { device: options.device, writerFolder },
    { onDeviceChange: ({ warning }) => (deviceWarning = warning) },
  );
  let succeeded = 0;
  const writerFailures = new Set<string>();
  for (const [index, file] of files.entries()) {
    const label = files.length > 1 ? `[${index + 1}/${files.length}] ${file}` : file;
    try {
      const job: JobOptions = { onProgress: (progress) => showProgress(label, progress) };
      const { result, writerFailure } = await summarizeFile(client, file, options, job).finally(
        clearProgress,
      );
      if (writerFailure) writerFailures.add(writerFailure);
      const summary = deviceWarning ? { ...result, notices: [...result.notices, deviceWarning] } : result;
      if (succeeded++ > 0 && !options.json) console.log();
      console.log(options.json ? jsonLine(summary) : formatSummary(summary, styleOf(process.stdout)));
    } catch (error) {
      const { message } = error as Error;
      if (options.json) console.log(jsonLine({ file, error: message }));
      printError(`${file}: ${message}`);
    }
  }
  client.dispose();
  for (const failure of writerFailures) printError(failure);
  return succeeded === files.length && writerFailures.size === 0;
}

async function summarizeFile(
  client: WorkerClient,
  file: string,
  options: SummarizeOptions,
  job: JobOptions,
): Promise<{ result: FileSummary; writerFailure: string | undefined }> {
  const text = await readInput(file, options.encoding);
  const subject = { text, languageId: options.language ?? languageIdOfFile(file), focus: options.focus };
  const ranked = await client.rank({ ...subject, keySentenceCount: options.keySentences }, job);
  const written = await client.write({ ...subject, length: options.length }, job);
  return { result: fileSummary(file, text, ranked, written), writerFailure: written.writerFailure };
}
