/** What a pretrained writer reads. A brief is plain data, so that the writer can run in a process of its own. */
import type { Document, Sentence } from '../../document/document';
import { isStatement, needsPrevious } from '../grammar/standing';
import { bestFirst } from '../ranking/key-sentences';
import type { Ranking } from '../summary';

/** More than the longest passage holds. */
const SENTENCES = 40;
/** Below this share of the best score a sentence has nothing to do with the focus. */
const LEAST_SCORE = 1e-3;

/** Sentences in the order in which they should be given room. */
export type Brief = readonly BriefSentence[];

export interface BriefSentence extends Sentence {
  /** In the document. */
  readonly index: number;
  /** It is read only if the sentence before it is. */
  readonly needsPrevious: boolean;
  /** The title, headings and speaker that it stands under. A line may take a name from them. */
  readonly setting: string;
}

/** The graph's choice. It is empty for a text that is not English. */
export function briefOf(ranking: Ranking): Brief {
  const { document, scores } = ranking;
  if (!document.isEnglish) return [];
  const best = bestFirst(ranking, SENTENCES).filter((index) => isStatement(document.sentences[index]));
  return best
    .filter((index) => scores[index] >= LEAST_SCORE * scores[best[0]])
    .map((index) => briefSentence(document, index));
}

export function briefSentence(document: Document, index: number): BriefSentence {
  const sentence = document.sentences[index];
  const { path, version } = document.sections[sentence.section];
  const setting = [document.title, ...path, version, sentence.speaker].filter(Boolean).join(' ');
  return { ...sentence, index, needsPrevious: needsPrevious(document, index), setting };
}

/** As many of the brief's sentences as fit in `room`, in document order. */
export function fitBrief(brief: Brief, room: number, countTokens: (text: string) => number): BriefSentence[] {
  const taken = new Map<number, BriefSentence>();
  for (const sentence of brief) {
    const size = countTokens(passageText([sentence]));
    if (size > room || (sentence.needsPrevious && !taken.has(sentence.index - 1))) continue;
    taken.set(sentence.index, sentence);
    room -= size;
  }
  return [...taken.values()].sort((a, b) => a.index - b.index);
}

/** List items get a full stop, or the writer would read them as one sentence. */
export function passageText(sentences: readonly Sentence[]): string {
  const closed = (text: string): string => (/[.!?]\W?$/.test(text) ? text : `${text.replace(/[:;,]$/, '')}.`);
  return sentences.map(({ speaker, text }) => (speaker ? `${speaker}: ` : '') + closed(text)).join(' ');
}
