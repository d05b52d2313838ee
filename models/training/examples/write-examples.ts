/** Writes training data through the product's own reader and features. See models/training/README.md. */
import { Command, Option } from 'commander';
import { closeSync, openSync, readFileSync, writeFileSync, writeSync } from 'node:fs';
import type { Document } from '../../../server/document/document';
import { readDocument } from '../../../server/document/read';
import { loadRanker, loadTopics } from '../../../server/runtime/model-folder';
import { openNetwork } from '../../../server/runtime/network';
import { isFunctionWord } from '../../../server/summary/grammar/english';
import type { Reading } from '../../../server/summary/model';
import { choosePassage } from '../../../server/summary/writing/passage';
import { evenRanking, rankDocument } from '../../../server/summary/ranking/rank';
import { Vocabulary } from '../../../server/summary/features/vocabulary';
import readings from '../readings.json';
import type { PackedArray } from './arrays';
import { readSplit, type Row } from './corpus';
import { rankerExample } from './ranker-example';
import { Reference } from './reference';
import { withOwnSummary } from './restore-summary';
import { writeVocabulary } from './write-vocabulary';
import { authorsTarget, trimmedTarget, writerExample } from './writer-example';

/** The commonest words say nothing of a topic, whatever their class. */
const STOP_WORDS = 150;

interface WriterOptions {
  readonly ranker: string;
  readonly topics: string;
  readonly reading: keyof typeof readings;
}

type MakeExample = (
  document: Document,
  reference: Reference,
) => Promise<Record<string, PackedArray> | undefined>;

interface Selection {
  readonly split: string;
  readonly limit: number;
  readonly limitEach: number;
  readonly restoreEvery: number;
}

async function writeExamples(
  corpus: string,
  file: string,
  selection: Selection,
  make: MakeExample,
): Promise<void> {
  const output = openSync(file, 'w');
  const write = async (kind: string, document: Document, row: Row): Promise<void> => {
    const reference = new Reference(row.summary);
    const arrays = reference.pairCounts.length > 0 && (await make(document, reference));
    if (arrays) writeSync(output, `${JSON.stringify({ kind, arrays })}\n`);
  };
  let count = 0;
  const seen = new Map<string, number>();
  for await (const row of readSplit(corpus, selection.split)) {
    const ofKind = seen.get(row.kind) ?? 0;
    if (ofKind === selection.limitEach) continue;
    seen.set(row.kind, ofKind + 1);
    const document = readDocument(row.document, row.languageId);
    if (document.sentences.length < 4 || !document.isEnglish) continue;
    await write(row.kind, document, row);
    if (++count % selection.restoreEvery === 0) {
      await write('restored', withOwnSummary(document, row.summary, count / selection.restoreEvery), row);
    }
    if (count % 5000 === 0) console.error(`${count} documents`);
    if (count === selection.limit) break;
  }
  closeSync(output);
}

const readVocabulary = (file: string): Vocabulary =>
  new Vocabulary(readFileSync(file, 'utf8').trimEnd().split('\n'));

const program = new Command('examples');
const examplesCommand = (name: string): Command =>
  program
    .command(`${name} <corpus> <file>`)
    .option('--split <name>', 'train or validation', 'train')
    .option('--limit <count>', 'stop after this many documents', Number, Infinity)
    .option('--limit-each <count>', 'take at most this many of each kind', Number, Infinity)
    .option(
      '--restore-every <count>',
      "also write every nth with its author's summary in it",
      Number,
      Infinity,
    );

program
  .command('vocabulary <file> <corpora...>')
  .option('--size <words>', 'words in all', Number, 30_000)
  .action((file: string, corpora: string[], { size }: { size: number }) =>
    writeVocabulary(corpora, size, file),
  );

examplesCommand('ranker')
  .requiredOption('--vocabulary <file>')
  .action((corpus: string, file: string, options: Selection & { vocabulary: string }) => {
    const vocabulary = readVocabulary(options.vocabulary);
    return writeExamples(corpus, file, options, (document, reference) =>
      Promise.resolve(rankerExample(document, reference, vocabulary)),
    );
  });

examplesCommand('writer')
  .requiredOption('--ranker <folder>', "its vocabulary is the writer's too")
  .requiredOption('--topics <folder>')
  .addOption(
    new Option('--reading <name>', 'a row of readings.json')
      .choices(Object.keys(readings))
      .default('bundled-training'),
  )
  .action(async (corpus: string, file: string, options: Selection & WriterOptions) => {
    const [ranker, topics] = [
      await loadRanker(options.ranker, (path) => openNetwork(path, 'cpu')),
      await loadTopics(options.topics),
    ];
    const reading = readings[options.reading] as Reading;
    const targetOf = reading.choice === 'best' ? trimmedTarget : authorsTarget;
    await writeExamples(corpus, file, options, async (document, reference) => {
      // A writer that reads the first sentences ignores the scores, so the ranker need not run.
      const ranking =
        reading.choice === 'best'
          ? await rankDocument(document, ranker, () => Promise.resolve())
          : evenRanking(document);
      const passage = choosePassage(ranking, reading, ranker.vocabulary);
      const target = targetOf(passage, reference);
      if (target.length === 0) return undefined;
      return writerExample(passage, reference, target, topics.topicsOf(document), ranker.vocabulary);
    });
  });

program.command('topic-words <vocabulary> <file>').action((vocabulary: string, file: string) => {
  const words = readVocabulary(vocabulary).words.slice(STOP_WORDS);
  writeFileSync(
    file,
    `${words.filter((word) => /^[a-z]{3,}$/.test(word) && !isFunctionWord(word)).join('\n')}\n`,
  );
});

void program.parseAsync();
