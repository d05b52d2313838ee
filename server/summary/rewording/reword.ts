import type { SummaryLine } from '../summary';
import { fitBrief, passageText, type Brief } from './brief';
import { copiedSpans, linkLine, sourceOf, type Source } from './link';
import type { Plan } from './plans';
import type { PretrainedWriter, Written } from './pretrained-writer';
import { objectionTo } from './support';
import { wordsOf } from './words';
import { isFinished, sentencesIn, withCapitals } from './written-text';

/** Told of the unchecked sentences so far. It ends the writing by returning false. */
export type OnDraft = (sentences: readonly string[], fractionDone: number) => boolean;

/** A summary in the writer's words, linked and checked. There is none of a passage that is already as short. */
export async function reword(
  brief: Brief,
  writer: PretrainedWriter,
  plan: Plan,
  onDraft: OnDraft,
): Promise<SummaryLine[] | undefined> {
  const read = fitBrief(brief, Math.min(plan.passageTokens, writer.window), writer.countTokens);
  const passage = passageText(read);
  const size = writer.countTokens(passage);
  if (size <= plan.minTokens) return undefined;

  const sources = read.map(sourceOf);
  // A writer that is made to go on past its material invents.
  const order = { ...plan, minTokens: Math.min(plan.minTokens, Math.floor(size / 2)) };
  const written = await writer.write(passage, order, ({ text, tokens }) => {
    const sentences = sentencesIn(text);
    const draft = sentences.slice(0, plan.maxLines).map((sentence) => withCapitals(sentence, sources));
    return onDraft(draft, tokens / plan.maxTokens) && sentences.length <= plan.maxLines;
  });
  return wholeSentences(written, plan).map((sentence) => checkedLine(sentence, sources));
}

export function checkedLine(written: string, passage: readonly Source[]): SummaryLine {
  const links = linkLine(wordsOf(written), passage);
  const text = withCapitals(written, links);
  const line = wordsOf(text);
  const [main] = links;
  return {
    text,
    sources: links.map(({ sentence }) => sentence.index),
    quoted: text === main.sentence.text,
    unsupported: objectionTo(line, links),
    attention: links.map(({ sentence, gain }) => ({
      sentence: sentence.index,
      weight: main.gain > 0 ? gain / main.gain : 1,
    })),
    copied: links.flatMap((link) => copiedSpans(line, link)),
  };
}

/** Half a sentence can say the opposite of the whole. */
function wholeSentences({ text, tokens }: Written, { maxTokens, maxLines }: Plan): string[] {
  const sentences = sentencesIn(text);
  const isCutOff = tokens >= maxTokens && !isFinished(sentences.at(-1) ?? '');
  return [...new Set(isCutOff ? sentences.slice(0, -1) : sentences)].slice(0, maxLines);
}
