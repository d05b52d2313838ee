/** The ways of summarizing that are compared. Models run in the product's own built worker, on the CPU. */
import path from 'node:path';
import type { Row } from '../../../models/training/examples/corpus';
import { ROOT } from '../../../scripts/paths';
import { readDocument } from '../../../server/document/read';
import { briefSentence, type Brief } from '../../../server/summary/rewording/brief';
import { PLANS } from '../../../server/summary/rewording/plans';
import type { SummaryLine } from '../../../server/summary/summary';
import type { Results, Task } from '../../../server/worker/messages';
import { WorkerProcess } from '../../../server/worker/worker-process';
import { cpuMilliseconds, peakMegabytes } from '../../server/harness/processes';

export interface Outcome {
  readonly lines: readonly Pick<SummaryLine, 'text' | 'unsupported'>[];
  /** The CPU time of the workers, ranking included. */
  readonly seconds?: number;
  /** The peak so far of the worker that holds the writer. */
  readonly megabytes?: number;
}

export interface System {
  readonly name: string;
  summarize(row: Row): Promise<Outcome>;
  stop(): void;
}

const BUNDLED = path.join(ROOT, 'models/writer');
/** More than fill any window. */
const OPENING_SENTENCES = 150;
/** BART's window. A chat model's is longer, but takes minutes to fill. */
const OPENING_TOKENS = 1024;

export function firstSentencesSystem(): System {
  return {
    name: 'First three sentences',
    summarize(row) {
      const { sentences } = readDocument(row.document, row.languageId);
      return Promise.resolve({ lines: sentences.slice(0, 3).map(({ text }) => ({ text })) });
    },
    stop: () => undefined,
  };
}

export function bundledSystem(): System {
  const worker = new Worker(BUNDLED);
  return measured('Bundled writer', [worker], (row) => byBundled(row, worker));
}

export function pretrainedSystems(folder: string, passageTokens: number): System[] {
  const system = (
    reads: string,
    room: number,
    briefOf: (row: Row, ranker: Worker) => Brief | Promise<Brief>,
  ): System => {
    const [writer, ranker] = [new Worker(folder), new Worker(BUNDLED)];
    return measured(`${path.basename(folder)}, ${reads}`, [writer, ranker], async (row) => {
      const plan = { ...PLANS.medium, passageTokens: room };
      const { lines } = await writer.run({ kind: 'reword', brief: await briefOf(row, ranker), plan });
      return lines?.length ? lines : byBundled(row, ranker);
    });
  };
  return [
    system('beginning', OPENING_TOKENS, openingOf),
    system("graph's choice", passageTokens, async (row, ranker) => {
      return (await ranker.run({ kind: 'brief', request: sourceOf(row) })).brief;
    }),
  ];
}

/** Each sentence needs the one before, so the passage ends where the window does. */
function openingOf(row: Row): Brief {
  const document = readDocument(row.document, row.languageId);
  return document.sentences
    .slice(0, OPENING_SENTENCES)
    .map((_, index) => ({ ...briefSentence(document, index), needsPrevious: index > 0 }));
}

async function byBundled(row: Row, worker: Worker): Promise<readonly SummaryLine[]> {
  const request = { ...sourceOf(row), length: 'medium' } as const;
  return (await worker.run({ kind: 'write', request, writer: 'chosen' })).lines;
}

function sourceOf({ document, languageId }: Row): { text: string; languageId: string } {
  return { text: document, languageId };
}

function measured(
  name: string,
  workers: Worker[],
  write: (row: Row) => Promise<readonly SummaryLine[]>,
): System {
  const cpuSeconds = (): number => workers.reduce((sum, worker) => sum + worker.cpuSeconds(), 0);
  return {
    name,
    async summarize(row) {
      const before = cpuSeconds();
      const lines = (await write(row)).map(({ text, unsupported }) => ({ text, unsupported }));
      return { lines, seconds: cpuSeconds() - before, megabytes: workers[0].megabytes() };
    },
    stop: () => workers.forEach((worker) => worker.stop()),
  };
}

/** A worker that starts when it is first needed, and again after `stop`. */
class Worker {
  private process: WorkerProcess | undefined;

  constructor(private readonly writer: string) {}

  run<T extends Task>(task: T): Promise<Results[T['kind']]> {
    const folders = { ranker: path.join(ROOT, 'models/ranker'), writer: this.writer, bundledWriter: BUNDLED };
    this.process ??= new WorkerProcess({
      script: path.join(ROOT, 'dist/worker.js'),
      setup: { folders, placement: { ranker: 'cpu', writer: 'cpu' } },
      onLog: console.error,
    });
    return this.process.run(task);
  }

  cpuSeconds(): number {
    return this.process?.pid ? cpuMilliseconds(this.process.pid) / 1000 : 0;
  }

  megabytes(): number | undefined {
    return this.process?.pid && peakMegabytes(this.process.pid);
  }

  stop(): void {
    this.process?.stop();
    this.process = undefined;
  }
}
