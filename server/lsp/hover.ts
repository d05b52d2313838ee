import type { Span } from '../protocol';
import type { SummaryLine } from '../summary/summary';
import type { ScopedRanking } from './document-version';

const SUMMARY_LINE_LENGTH = 140;
const NEIGHBOUR_LENGTH = 60;
const ORDINAL_SUFFIXES: Readonly<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd', other: 'th' };
const ordinalRules = new Intl.PluralRules('en', { type: 'ordinal' });

/** Explains one sentence: its score and rank, the summary line that it feeds, and its neighbours. */
export function hoverMarkdown(
  ranked: ScopedRanking,
  sentence: number,
  summary: readonly SummaryLine[],
  linkTo: (span: Span) => string,
): string {
  const score = ranked.scores[sentence];
  const count = ranked.inScope.size;
  // A sentence that scores zero ties with those outside the span.
  const rank = Math.min(ranked.ranks[sentence], count);
  const line = summary.find(({ sources }) => sources.includes(sentence));
  const links = ranked.neighbours[sentence]
    .map((neighbour) => ranked.sentences[neighbour])
    .map(
      (neighbour) => `- [${excerpt(neighbour.text, NEIGHBOUR_LENGTH)}](${escapeTarget(linkTo(neighbour))})`,
    );
  return [
    `**Salience ${score.toFixed(score < 0.1 ? 3 : 2)}** · ${ordinal(rank)} of ${count.toLocaleString('en')}`,
    line &&
      (line.quoted ? 'Quoted in the summary.' : `In the summary: ${excerpt(line.text, SUMMARY_LINE_LENGTH)}`),
    line?.unsupported && `**That line is unsupported.** ${escapeMarkdown(line.unsupported)}`,
    links.length > 0 && `Closest sentences:\n${links.join('\n')}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function ordinal(rank: number): string {
  return rank.toLocaleString('en') + ORDINAL_SUFFIXES[ordinalRules.select(rank)];
}

/**
 * Within a line, as text: no emphasis, code, HTML, maths, icon, link or bare address survives.
 * VS Code drops the escapes of brackets in a link's label, so a parenthesis after one needs its own.
 */
export function escapeMarkdown(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*_~[\]<>&$@]|:(?=\/\/)|(?<=www)\.|(?<=\])\(/gi, '\\$&');
}

function excerpt(text: string, length: number): string {
  const characters = [...text];
  if (characters.length <= length) return escapeMarkdown(text);
  const toLastWord = characters
    .slice(0, length)
    .join('')
    .replace(/\s+\S{0,20}$/, '');
  return `${escapeMarkdown(toLastWord)}…`;
}

function escapeTarget(target: string): string {
  return target.replaceAll('(', '%28').replaceAll(')', '%29').replaceAll(' ', '%20');
}
