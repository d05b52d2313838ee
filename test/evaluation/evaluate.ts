/** Scores models on a data split through the product's own path. See docs/results.md. */
import { Command, Option } from 'commander';
import { appendFileSync, writeFileSync } from 'node:fs';
import { readJsonLines, readSplit, type Row } from '../../models/training/examples/corpus';
import { readDocument } from '../../server/document/read';
import { loadRanker, loadWriter } from '../../server/runtime/model-folder';
import { openNetwork } from '../../server/runtime/network';
import { isSupported } from '../../server/summary/writing/check';
import { keySentences } from '../../server/summary/ranking/key-sentences';
import { limitsOf } from '../../server/summary/writing/limits';
import type { Network, Ranker, Search, Writer } from '../../server/summary/model';
import { rankDocument } from '../../server/summary/ranking/rank';
import type { SummaryLength } from '../../server/summary/summary';
import { draftSummary, finishSummary } from '../../server/summary/writing/write';
import { mean, measure, type Measures, plainWords } from './measures';
import { report, type Result } from './report';

interface Options {
  readonly split: string;
  readonly limit: number;
  readonly language?: string;
  readonly ranker: string;
  readonly writer: string;
  readonly length: SummaryLength;
  readonly search: Partial<Search>;
  readonly outputs?: string;
}

const program = new Command('evaluate');

program
  .command('models <corpus>', { isDefault: true })
  .option('--split <name>', 'validation, or test for a final report', 'validation')
  .option('--limit <count>', 'only the first documents', Number, Infinity)
  .option('--language <id>', 'only documents with this language id')
  .option('--ranker <folder>', '', 'models/ranker')
  .option('--writer <folder>', '', 'models/writer')
  .addOption(new Option('--length <preset>').choices(['short', 'medium', 'long']).default('medium'))
  .option(
    '--search <json>',
    'settings in place of the writer\'s, as in {"beamSize": 8}',
    (json) => JSON.parse(json) as Partial<Search>,
    {},
  )
  .option('--outputs <file>', 'also write every summary, as JSON Lines')
  .action(evaluateModels);

program
  .command('scorer <see-outputs>')
  .description("score See et al.'s released outputs, whose figures are known")
  .action(async (file: string) => {
    const results: Result[] = [];
    for await (const row of readJsonLines<Record<string, string>>(file)) {
      const measures = measure(row['pointer-gen-cov'].split('\n'), row.reference, '');
      results.push({ kind: 'news', systems: { 'pointer-gen-cov': measures } });
    }
    console.log(report(results).split('\n\n', 3).join('\n\n'));
  });

void program.parseAsync();

async function evaluateModels(corpus: string, options: Options): Promise<void> {
  const open = (path: string): Promise<Network> => openNetwork(path, 'cpu');
  const ranker = await loadRanker(options.ranker, open);
  const stored = await loadWriter(options.writer, open);
  const writer = { ...stored, search: { ...stored.search, ...options.search } };
  if (options.outputs) writeFileSync(options.outputs, '');

  const results: Result[] = [];
  for await (const row of readSplit(corpus, options.split)) {
    if (options.language && row.languageId !== options.language) continue;
    results.push(await evaluateRow(row, ranker, writer, options));
    if (results.length % 500 === 0) console.error(`${results.length} documents`);
    if (results.length === options.limit) break;
  }
  if (results.length === 0) program.error('No document matches.');
  console.log(report(results));
}

async function evaluateRow(
  row: Row,
  ranker: Ranker,
  writer: Writer,
  { length, outputs }: Options,
): Promise<Result> {
  const goOn = (): Promise<void> => Promise.resolve();
  const document = readDocument(row.document, row.languageId);
  const ranking = await rankDocument(document, ranker, goOn);
  const draft = await draftSummary(ranking, writer, length, goOn);
  const summary = finishSummary(draft, ranking, limitsOf(length, writer.search).quotes);
  const key = keySentences(ranking, 3).map((index) => document.sentences[index]);

  const source = plainWords(document.sentences.map(({ text }) => text).join(' '));
  // Lsum needs a sentence a line, and an author's abstract comes as one paragraph.
  const reference = row.summary.includes('\n')
    ? row.summary
    : row.summary.replace(/(?<=[.!?]) +(?=[A-Z])/g, '\n');
  const textsOf = (lines: readonly { text: string }[]): string[] => lines.map(({ text }) => text);
  const measured = (lines: readonly { text: string }[]): Measures =>
    measure(textsOf(lines), reference, source);
  const share = <T>(name: string, items: readonly T[], value: (item: T) => number | boolean): Measures =>
    items.length > 0 ? { [name]: mean(items.map((item) => Number(value(item)))) } : {};

  if (outputs) {
    const sources = textsOf(summary.map(({ sources: [main] }) => document.sentences[main]));
    const record = {
      id: row.id,
      summary: textsOf(summary),
      sources,
      draft: textsOf(draft),
      keySentences: textsOf(key),
    };
    appendFileSync(outputs, `${JSON.stringify(record)}\n`);
  }
  return {
    kind: row.kind,
    systems: {
      'First three sentences': measured(document.sentences.slice(0, 3)),
      'Three key sentences': measured(key),
      'Written summary': {
        ...measured(summary),
        ...share('quoted', summary, ({ quoted }) => quoted),
        ...share(
          'gave way',
          draft,
          ({ keys, sources }) => !isSupported(keys, document.sentences[sources[0]]),
        ),
      },
      'Written, unchecked': {
        ...measured(draft),
        ...share('quoted', draft, ({ quoted }) => quoted),
        ...share(
          'beta',
          draft.flatMap(({ betas }) => betas),
          (beta) => beta,
        ),
      },
    },
  };
}
