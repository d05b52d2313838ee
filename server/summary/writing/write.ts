import { beamSearch } from './beam-search';
import { checked, quote } from './check';
import { byPresentation } from '../ranking/conventions';
import { Decoder } from './decoder';
import { type DraftLine, draftLines } from './draft';
import { ExpectedContent } from './expected-content';
import { faithfulSteering } from './faithful-steering';
import { freeSteering } from './free-steering';
import { keySentences } from '../ranking/key-sentences';
import { limitsOf } from './limits';
import type { Checkpoint, Writer } from '../model';
import { choosePassage } from './passage';
import { isSetAside } from '../grammar/standing';
import type { Ranking, SummaryLength, SummaryLine } from '../summary';

/** A summary whose every line its source supports. Where the writer gives none, the key sentences stand in. */
export async function writeSummary(
  ranking: Ranking,
  writer: Writer,
  length: SummaryLength | 'line',
  checkpoint: Checkpoint,
): Promise<SummaryLine[]> {
  return finishSummary(
    await draftSummary(ranking, writer, length, checkpoint),
    ranking,
    limitsOf(length, writer.search).quotes,
  );
}

/** What the writer writes, unchecked. */
export async function draftSummary(
  ranking: Ranking,
  writer: Writer,
  length: SummaryLength | 'line',
  checkpoint: Checkpoint,
): Promise<DraftLine[]> {
  if (!ranking.document.isEnglish) return [];
  const passage = choosePassage(ranking, writer.reading, writer.vocabulary);
  if (passage.sentences.length === 0) return [];

  const { search } = writer;
  const limits = limitsOf(length, search);
  const decoder = await Decoder.start(writer, passage);
  const words =
    decoder.content && search.contentWeight > 0
      ? await beamSearch(
          decoder,
          faithfulSteering(passage, writer, limits, new ExpectedContent(passage, decoder.content)),
          search,
          checkpoint,
        )
      : await beamSearch(decoder, freeSteering(passage, writer, limits), search, checkpoint);
  return draftLines(words, passage, writer.vocabulary);
}

export function finishSummary(draft: readonly DraftLine[], ranking: Ranking, quotes: number): SummaryLine[] {
  const { document, scores } = ranking;
  const setAside = isSetAside(document);
  const hasBody = scores.some((score, index) => score > 0 && !setAside(index));
  const written = draft
    .filter(({ sources: [main] }, order) => draft.findIndex(({ sources }) => sources[0] === main) === order)
    .filter(({ sources: [main] }) => !hasBody || !setAside(main))
    .map((line) => checked(line, document));
  const lines =
    written.length > 0 ? written : keySentences(ranking, quotes).map((index) => quote(document, index));
  const inOrder = byPresentation(document);
  return lines.sort((a, b) => inOrder(a.sources[0], b.sources[0]));
}
