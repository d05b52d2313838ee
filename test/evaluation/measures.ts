import { hasDebris } from './debris';
import { ngrams, rouge, ROUGES, wordsOf } from './rouge';

/** One document's figures by name. Shares are from 0 to 1. */
export type Measures = Record<string, number>;

export const NGRAM_SIZES = [1, 2, 3, 4];
const RESAMPLES = 1000;

/** The papers' measures of one summary, with its length and whether it holds markup. */
export function measure(lines: readonly string[], reference: string, source: string): Measures {
  const summary = lines.join('\n');
  const words = wordsOf(summary);
  const measures: Measures = {
    words: words.length,
    lines: lines.length,
    debris: Number(lines.some(hasDebris)),
  };
  const scores = rouge(summary, reference);
  for (const name of ROUGES) {
    measures[name] = scores[name].f1;
    measures[`${name} precision`] = scores[name].precision;
    measures[`${name} recall`] = scores[name].recall;
  }
  const against = { source, reference: plainWords(reference) };
  for (const n of NGRAM_SIZES) {
    const own = ngrams(words, n);
    measures[`repeated ${n}`] = (own.length - new Set(own).size) / (words.length || 1);
    for (const [name, text] of Object.entries(against)) {
      measures[`new to ${name} ${n}`] =
        own.filter((gram) => !text.includes(` ${gram} `)).length / (own.length || 1);
    }
  }
  return measures;
}

/** A text as `measure` takes its source: its words, each between spaces. */
export function plainWords(text: string): string {
  return ` ${wordsOf(text).join(' ')} `;
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The middle 95% of the means of seeded resamples. */
export function bootstrapInterval(values: readonly number[]): [low: number, high: number] {
  let seed = 1;
  const draw = (): number =>
    values[Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * values.length)];
  const means = Array.from({ length: RESAMPLES }, () => mean(values.map(draw))).sort((a, b) => a - b);
  return [means[0.025 * RESAMPLES], means[0.975 * RESAMPLES - 1]];
}
