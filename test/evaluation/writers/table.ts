import type { Row } from '../../../models/training/examples/corpus';
import { percentile } from '../../benchmarks/report';
import { bootstrapInterval, mean } from '../measures';
import { rouge, wordsOf, type Rouge } from '../rouge';
import type { Outcome } from './systems';

/** One system's outcomes on the first of `rows`. */
export interface Entry {
  readonly corpus: string;
  readonly system: string;
  readonly rows: readonly Row[];
  readonly outcomes: readonly Outcome[];
}

const HEADER = [
  ...['Corpus', 'System', 'Documents', 'ROUGE-1 / 2 / Lsum', 'Beside bundled', 'Beside beginning'],
  ...['Words', 'Flagged', 'Seconds', 'MB'],
];

/** Differences are in ROUGE-1, on the same documents, with their 95% intervals. */
export function table(entries: readonly Entry[]): string {
  const rows = entries.map((entry) => {
    const { corpus, system, outcomes } = entry;
    const beside = (name: string): string => {
      const other = entries.find((other) => other.corpus === corpus && other.system === name);
      return other && other !== entry ? difference(entry, other) : '';
    };
    const scores = scoresOf(entry);
    const lines = outcomes.flatMap(({ lines }) => lines);
    const measurements = (name: 'seconds' | 'megabytes'): number[] =>
      outcomes.flatMap((outcome) => outcome[name] ?? []);
    const isModel = measurements('seconds').length > 0;
    return [
      ...[corpus, system, outcomes.length],
      (['rouge1', 'rouge2', 'rougeLsum'] as const)
        .map((name) => points(mean(scores.map((score) => score[name].f1))))
        .join(' / '),
      beside('Bundled writer'),
      beside(system.replace("graph's choice", 'beginning')),
      (lines.flatMap(({ text }) => wordsOf(text)).length / outcomes.length).toFixed(0),
      system.includes(', ') ? `${points(mean(lines.map(({ unsupported }) => Number(!!unsupported))))}%` : '',
      isModel ? percentile(measurements('seconds'), 50).toFixed(2) : '',
      isModel ? Math.max(...measurements('megabytes')).toFixed(0) : '',
    ];
  });
  return [HEADER, HEADER.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function scoresOf({ rows, outcomes }: Entry): Rouge[] {
  return outcomes.map(({ lines }, index) => {
    const { summary } = rows[index];
    // Lsum needs a sentence a line.
    const reference = summary.includes('\n') ? summary : summary.replace(/(?<=[.!?]) +(?=[A-Z])/g, '\n');
    return rouge(lines.map(({ text }) => text).join('\n'), reference);
  });
}

function difference(entry: Entry, other: Entry): string {
  const theirs = scoresOf(other);
  const gains = scoresOf(entry).map(({ rouge1 }, index) => rouge1.f1 - theirs[index].rouge1.f1);
  const signed = (share: number): string => (share > 0 ? '+' : '') + points(share);
  return `${signed(mean(gains))} (${bootstrapInterval(gains).map(signed).join(', ')})`;
}

function points(share: number): string {
  return (100 * share).toFixed(1);
}
