/** Compares pretrained writers with the bundled one, and prints the table of docs/writers.md. Linux only. */
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { program } from 'commander';
import { readSplit, type Row } from '../../../models/training/examples/corpus';
import { PLANS } from '../../../server/summary/rewording/plans';
import { bundledSystem, firstSentencesSystem, pretrainedSystems, type Outcome } from './systems';
import { table, type Entry } from './table';

interface Options {
  readonly documents: number;
  readonly skip: number;
  readonly corpora: readonly string[];
  readonly passage: number;
  readonly outputs?: string;
}

const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

void program
  .name('evaluate:writers')
  .argument('<data>', 'the folder that holds the corpora')
  .argument('[writers...]', "each a writer's folder, with :COUNT for fewer documents")
  .option('--documents <count>', 'of each validation split', Number, 200)
  .option('--skip <count>', 'pass over the first of the sample, to tune on others', Number, 0)
  .option('--corpora <names...>', 'folders within the data', ['technical', 'news'])
  .option('--passage <tokens>', "the size of the graph's choice", Number, PLANS.medium.passageTokens)
  .option('--outputs <file>', 'keep every summary as JSON Lines, and go on from those that it holds')
  .action(compare)
  .parseAsync();

async function compare(data: string, writers: string[], options: Options): Promise<void> {
  const { documents, skip, corpora, passage, outputs } = options;
  const lineUp = [
    ...[firstSentencesSystem(), bundledSystem()].map((system) => ({ system, count: documents })),
    ...writers.flatMap((writer) => {
      const [folder, count = documents] = writer.split(':');
      return pretrainedSystems(path.resolve(folder), passage).map((system) => ({
        system,
        count: Number(count),
      }));
    }),
  ];
  const kept = readOutputs(outputs);
  const entries: Entry[] = [];
  for (const corpus of corpora) {
    const rows = (await evenlyOrdered(path.join(data, corpus))).slice(skip);
    for (const { system, count } of lineUp) {
      console.error(`${corpus}: ${system.name}`);
      const outcomes: Outcome[] = [];
      for (const row of rows.slice(0, count)) {
        const key = `${system.name} ${row.id}`;
        const outcome = kept.get(key) ?? (await system.summarize(row));
        if (outputs && !kept.has(key)) appendFileSync(outputs, `${JSON.stringify([key, outcome])}\n`);
        outcomes.push(outcome);
      }
      system.stop();
      entries.push({ corpus, system: system.name, rows, outcomes });
    }
  }
  console.log(table(entries));
}

function readOutputs(file: string | undefined): Map<string, Outcome> {
  const lines = file && existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];
  return new Map(lines.map((line) => JSON.parse(line) as [string, Outcome]));
}

/** Rows are grouped by source. In this order, any number of the first are spread evenly over the file. */
async function evenlyOrdered(corpus: string): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const row of readSplit(corpus, 'validation')) rows.push(row);
  const turn = (index: number): number => (index * GOLDEN_RATIO) % 1;
  return [...rows.keys()].sort((a, b) => turn(a) - turn(b)).map((index) => rows[index]);
}
