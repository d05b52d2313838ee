/** Measures Salience and its peers on the same documents, and prints the table of docs/speed.md. Linux only. */
import { cpus, loadavg, totalmem } from 'node:os';
import path from 'node:path';
import { Command, Option } from 'commander';
import { THREADS } from '../../server/runtime/network';
import { RUNTIME_VERSION } from '../../server/runtime/providers';
import { besideATenth, besideBareSessions, besideLexRank } from './comparisons';
import { besideSummarizer, besideWordEncoder } from './comparisons';
import { Documents } from './documents';
import { overManyRounds, peakOnABook, peakOnAnArticle } from './memory';
import { responsiveness } from './responsiveness';
import { rounded, TABLE_HEAD, tableRow, type Finding } from './report';

/** Each row's default count of documents keeps it under a minute on one core. */
const ROWS: Record<string, (documents: Documents, count?: number) => Promise<Finding[]>> = {
  t5: (documents, count = 12) => besideSummarizer('t5', documents, count),
  bart: (documents, count = 2) => besideSummarizer('bart', documents, count),
  'lexrank-short': (documents, count = 30) => besideLexRank(2_000, 2, documents, count),
  'lexrank-long': (documents, count = 3) => besideLexRank(20_000, 50, documents, count),
  encoder: (documents, count = 7) => besideWordEncoder(documents, count),
  scaling: (documents, count = 1) => besideATenth(documents, count),
  cold: (documents, count = 9) => besideBareSessions(documents, count),
  memory: peakOnAnArticle,
  book: peakOnABook,
  rounds: overManyRounds,
  responsiveness,
};

async function benchmark(dataFolder: string, options: { rows: string[]; documents?: number }): Promise<void> {
  process.env.ORT_DISABLE_TELEMETRY = '1';
  const load = loadavg()[0];
  const documents = await Documents.read(path.resolve(process.env.INIT_CWD ?? '.', dataFolder));
  console.log(TABLE_HEAD);
  for (const row of options.rows)
    for (const finding of await ROWS[row](documents, options.documents)) console.log(tableRow(finding));
  console.log(
    `\n${cpus()[0].model}, ${cpus().length} cores, ${rounded(totalmem() / 2 ** 30)} GB; Node ${process.versions.node}, ` +
      `ONNX Runtime ${RUNTIME_VERSION}; threads for each model: ${THREADS}; load average before the run: ${rounded(load)}.`,
  );
}

const names = Object.keys(ROWS);
void new Command('npm run benchmark --')
  .argument('<data>', 'the folder that holds news/ and technical/')
  .addOption(new Option('--rows <name...>', 'what to measure').choices(names).default(names, 'all'))
  .option('--documents <count>', 'how many for each timed comparison', (count) =>
    Math.max(1, Number(count) || 1),
  )
  .action(benchmark)
  .parseAsync();
