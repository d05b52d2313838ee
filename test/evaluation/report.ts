import { bootstrapInterval, mean, type Measures, NGRAM_SIZES } from './measures';
import { ROUGES } from './rouge';

/** One document's measures, by system. */
export interface Result {
  readonly kind: string;
  readonly systems: Readonly<Record<string, Measures>>;
}

type Column = (of: (name: string) => number[]) => string;

const percent = (share: number, digits = 2): string =>
  Number.isNaN(share) ? '' : (100 * share).toFixed(digits);
const percents =
  (names: readonly string[], digits?: number): Column =>
  (of) =>
    names.map((name) => percent(mean(of(name)), digits)).join(' / ');
const bySize = (name: string): Column =>
  percents(
    NGRAM_SIZES.map((n) => `${name} ${n}`),
    1,
  );

const HEADLINE: Record<string, Column> = {
  'ROUGE-1 / 2 / L / Lsum': percents(ROUGES),
  Words: (of) => mean(of('words')).toFixed(1),
  Lines: (of) => mean(of('lines')).toFixed(1),
  'Quoted %': percents(['quoted'], 1),
  'Gave way %': percents(['gave way'], 1),
  'Debris %': percents(['debris']),
};
const ROUGE_DETAIL: Record<string, Column> = {
  Precision: percents(ROUGES.map((name) => `${name} precision`)),
  Recall: percents(ROUGES.map((name) => `${name} recall`)),
  '95% intervals of F1': (of) =>
    ROUGES.map((name) =>
      bootstrapInterval(of(name))
        .map((end) => percent(end))
        .join('-'),
    ).join(' / '),
};
const WORDING: Record<string, Column> = {
  'Repeated 1- to 4-grams %': bySize('repeated'),
  'New to the source %': bySize('new to source'),
  'New to the reference %': bySize('new to reference'),
  'Mean beta %': percents(['beta'], 1),
};

/** Markdown tables of the means, over all documents and then for each kind. */
export function report(results: readonly Result[]): string {
  const kinds = [...new Set(results.map(({ kind }) => kind))].sort();
  const ofKinds = kinds.length > 1 ? kinds : [];
  return [
    `${results.length} documents`,
    ...[HEADLINE, ROUGE_DETAIL, WORDING].map((columns) => table(results, columns)),
    ...ofKinds.flatMap((kind) => {
      const own = results.filter((result) => result.kind === kind);
      return [`${kind}: ${own.length} documents`, table(own, HEADLINE)];
    }),
  ].join('\n\n');
}

function table(results: readonly Result[], columns: Record<string, Column>): string {
  const header = ['System', ...Object.keys(columns)];
  const rows = Object.keys(results[0].systems).map((system) => {
    const of = (name: string): number[] => results.flatMap(({ systems }) => systems[system][name] ?? []);
    return [system, ...Object.values(columns).map((column) => column(of))];
  });
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
