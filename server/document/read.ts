import { type Block, isProse } from './block';
import type { Document, Sentence, Span } from './document';
import { readerFor } from './formats/readers';
import { normalize } from './mask';
import { isEnglish } from './prose/english';
import { sentencesOf } from './prose/sentences';
import { refuseByContent } from './refusal';
import { headsListing, isClutter } from './structure/clutter';
import { markHeaderFields } from './structure/fields';
import { markLabels } from './structure/labels';
import { Outline } from './structure/outline';
import { headingText, statusOf, titleOf } from './structure/standing';
import { markSpeakers } from './structure/transcript';

/**
 * Finds the prose and structure of a text. An unknown language is read as plain text.
 * @throws UnreadableError if the text is too large or is not text.
 */
export function readDocument(text: string, languageId: string): Document {
  refuseByContent(text);
  const normalized = normalize(text);
  const blocks = markLabels(markSpeakers(markHeaderFields(readerFor(languageId)(normalized))));

  const outline = new Outline(text.length);
  const headings: Span[] = [];
  const sentences: Sentence[] = [];
  let isInListing = false;
  for (const [index, block] of blocks.entries()) {
    if (block.kind === 'heading' || block.kind === 'title') {
      const heading = headingText(block);
      if (heading === '') outline.close(block.level ?? 0, block.start);
      else if (block.level !== undefined) outline.begin(heading, block.level, block.start);
      headings.push({ start: block.start, end: block.start + block.masked.length });
      isInListing = headsListing(heading);
    } else if (isProse(block) && !(isInListing && block.kind === 'item') && !isClutter(block)) {
      const precedesDisplay = leadsInto(block, blocks.at(index + 1));
      for (const sentence of sentencesOf(block, outline.current, precedesDisplay)) sentences.push(sentence);
    }
  }

  const proseSize = nonBlankCount(normalized, sentences) + nonBlankCount(normalized, headings);
  return {
    title: titleOf(blocks),
    status: statusOf(blocks),
    sections: outline.sections,
    sentences,
    isEnglish: isEnglish(sentences),
    proseShare: proseSize / Math.max(1, nonBlankCount(normalized, [{ start: 0, end: text.length }])),
  };
}

function leadsInto(block: Block, next: Block | undefined): boolean {
  return next?.kind === 'display' || (next?.kind === 'item' && block.kind !== 'item');
}

function nonBlankCount(text: string, spans: readonly Span[]): number {
  let count = 0;
  for (const { start, end } of spans) {
    for (let at = start; at < end; at++) if (text.charCodeAt(at) > 0x20) count++;
  }
  return count;
}
