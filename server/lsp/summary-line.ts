import type * as protocol from '../protocol';
import type { SummaryLine } from '../summary/summary';
import type { RankResult } from '../worker/jobs';
import { attributionOf } from './attribution';

/** An editor has the text but not its sentences, so their indices become spans. */
export function summaryLineOf(
  { text, quoted, unsupported, sources, attention, copied }: SummaryLine,
  ranked: RankResult,
): protocol.SummaryLine {
  const spanOf = (sentence: number): protocol.Span => {
    const { start, end } = ranked.sentences[sentence];
    return { start, end };
  };
  return {
    text,
    quoted,
    unsupported,
    ...attributionOf(ranked, sources[0]),
    sources: sources.map(spanOf),
    attention: attention.map(({ sentence, weight }) => ({ ...spanOf(sentence), weight })),
    copied,
  };
}
