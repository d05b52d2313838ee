import { setTimeout } from 'node:timers/promises';
import type * as lsp from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { ParamsOf, Requests, ResultOf } from '../protocol';
import type { WorkerClient } from '../worker/client';
import { formatDeviceReport } from '../worker/device-report';
import type { JobOptions } from '../worker/jobs';
import { downloadWriter, listWriters, offerDownload } from '../worker/writers';
import { digestOf } from './digest';
import { DocumentVersion } from './document-version';
import { inspectFile } from './inspect-file';
import type { OpenDocuments } from './open-documents';
import { rankingOf } from './ranking';
import { checkParams } from './request-params';
import { runJob } from './run-job';
import { summaryLineOf } from './summary-line';

/** The `salience/*` requests of protocol.ts. */
export function answerCustomRequests(
  connection: lsp.Connection,
  documents: OpenDocuments,
  worker: WorkerClient,
): void {
  function answer<Method extends keyof Requests>(
    method: Method,
    work: (params: ParamsOf<Method>, job: JobOptions) => ResultOf<Method> | Promise<ResultOf<Method>>,
  ): void {
    connection.onRequest(
      method,
      (params: ParamsOf<Method> & lsp.WorkDoneProgressParams, token: lsp.CancellationToken) => {
        checkParams(method, params);
        return runJob(connection, params ?? {}, token, (job) => work(params, job));
      },
    );
  }

  answer('salience/rank', async (params, job) => {
    const text = documents.get(params.textDocument.uri);
    const { version } = text.document;
    const ranked = await text.rank(params, job);
    // For a book, receiving, arranging and sending each take tens of milliseconds. Hovers get a turn between them.
    await setTimeout();
    const ranking = rankingOf(ranked, version);
    await setTimeout();
    return ranking;
  });

  answer('salience/summarize', async (params, job) => {
    const text = documents.get(params.textDocument.uri);
    const ranked = await text.lastRanking(job);
    const { lines, writer, writerFailure } = await text.write(params, job);
    return {
      version: text.document.version,
      lines: lines.map((line) => summaryLineOf(line, ranked)),
      writer,
      writerFailure,
    };
  });

  answer('salience/digest', ({ text, languageId, focus, length }, job) =>
    digestOf(
      new DocumentVersion(TextDocument.create('', languageId, 0, text), worker),
      { focus, length },
      job,
    ),
  );

  answer('salience/inspectFiles', ({ files }) => files.map(inspectFile));

  answer('salience/listWriters', listWriters);
  answer('salience/offerDownload', ({ name }, job) => offerDownload(name, job));
  answer('salience/downloadWriter', ({ name }, job) => downloadWriter(name, job).then(() => null));

  answer('salience/diagnose', async () => ({ report: formatDeviceReport(await worker.diagnose()) }));
}
