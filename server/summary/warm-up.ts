/** Short fixed work through every network, by which a device is proven and timed. */
import type { Document } from '../document/document';
import { readDocument } from '../document/read';
import { Decoder } from './writing/decoder';
import type { Ranker, Writer } from './model';
import { choosePassage } from './writing/passage';
import { evenRanking, rankDocument } from './ranking/rank';
import { passageText } from './rewording/brief';
import type { PretrainedWriter } from './rewording/pretrained-writer';
import { START } from './features/vocabulary';

/** Near the size of real work: on less, any GPU would lose by its overhead alone. */
const [SENTENCES, STEPS] = [150, 4];
const [PASSAGE_SENTENCES, TOKENS] = [5, 16];

export async function warmUpRanker(ranker: Ranker): Promise<void> {
  await rankDocument(sample(), ranker, () => Promise.resolve());
}

export async function warmUpWriter(writer: Writer): Promise<void> {
  const decoder = await Decoder.start(
    writer,
    choosePassage(evenRanking(sample()), writer.reading, writer.vocabulary),
  );
  const beam = Array.from({ length: writer.search.beamSize }, () => ({ id: START, place: -1 }));
  for (let step = 0; step < STEPS; step++) await decoder.step(new Array<number>(beam.length).fill(0), beam);
}

export async function warmUpPretrainedWriter(writer: PretrainedWriter): Promise<void> {
  const passage = passageText(sample().sentences.slice(0, PASSAGE_SENTENCES));
  await writer.write(passage, { sentences: 1, minTokens: TOKENS, maxTokens: TOKENS }, () => true);
}

function sample(): Document {
  const sentence = (_: unknown, day: number): string =>
    `The ferry will leave the harbour at noon on day ${day + 1}.`;
  return readDocument(Array.from({ length: SENTENCES }, sentence).join(' '), 'plaintext');
}
