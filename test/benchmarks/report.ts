/** The benchmark's findings, and their Markdown. */

export interface Finding {
  readonly work: string;
  readonly ours: string;
  readonly beside?: string;
  readonly result?: string;
  readonly target: string;
  readonly isMet: boolean;
}

export interface Times {
  readonly wallMs: number;
  readonly cpuMs?: number;
}

export interface Comparison {
  readonly work: string;
  readonly peer: string;
  readonly ours: readonly Times[];
  readonly theirs: readonly Times[];
  readonly peerPeakMegabytes?: number;
  readonly target: { readonly fasterBy: number } | { readonly within: number };
}

export const TABLE_HEAD =
  '| Work | Salience | Beside | Ratio | Target | Met |\n| --- | --- | --- | --- | --- | --- |';

export function tableRow({ work, ours, beside = '', result = '', target, isMet }: Finding): string {
  return `| ${[work, ours, beside, result, target, isMet ? 'yes' : '**no**'].join(' | ')} |`;
}

/** The ratio is the median of the documents' own ratios, since each pair was timed back to back. */
export function compare({ work, peer, ours, theirs, peerPeakMegabytes, target }: Comparison): Finding {
  const isRace = 'fasterBy' in target;
  const [above, below] = isRace ? [theirs, ours] : [ours, theirs];
  const ratioBy = (clock: keyof Times): number =>
    percentile(
      above.map((times, index) => times[clock]! / below[index][clock]!),
      50,
    );
  const ratio = ratioBy('wallMs');
  const byCpu = ours[0].cpuMs === undefined ? '' : ` (CPU time: ${rounded(ratioBy('cpuMs'))}×)`;
  const peak = peerPeakMegabytes === undefined ? '' : `, ${rounded(peerPeakMegabytes)} MB`;
  return {
    work: `${work} (n = ${ours.length})`,
    ours: spread(ours.map(({ wallMs }) => wallMs)),
    beside: `${peer}: ${spread(theirs.map(({ wallMs }) => wallMs))}${peak}`,
    result: `${rounded(ratio)}× ${isRace ? 'faster' : 'the time'}${byCpu}`,
    target: isRace ? `${target.fasterBy}× faster` : `within ${target.within}×`,
    isMet: isRace ? ratio >= target.fasterBy : ratio <= target.within,
  };
}

/** The median and the 95th percentile. */
export function spread(milliseconds: readonly number[]): string {
  return `${rounded(percentile(milliseconds, 50))} / ${rounded(percentile(milliseconds, 95))} ms`;
}

/** By nearest rank. */
export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((percent / 100) * values.length) - 1];
}

export function rounded(value: number): string {
  return value.toLocaleString('en', { maximumFractionDigits: value < 1 ? 2 : value < 20 ? 1 : 0 });
}
