import type { Checkpoint, Ranker, Tensor } from '../model';
import type { RankerInput } from './ranker-input';
import { HEADING_WIDTH, SENTENCE_WIDTH } from '../features/sentence-features';
import { TOKEN_WIDTH } from '../features/token-features';

export interface Batching {
  /** The most that a batch holds, padding included. */
  readonly tokens: number;
  /** A batch ends where sentences have become this much shorter than its longest. */
  readonly leastFill: number;
}

/** Small enough to cancel between two batches without a wait, large enough to fill the matrix units. */
const CPU_BATCHING: Batching = { tokens: 2048, leastFill: 0.6 };
/** A GPU pays for each step of each batch, and little for padding. */
export const GPU_BATCHING: Batching = { tokens: 8192, leastFill: 0 };

/** Each sentence's prior, as a logit, and its vector in the graph. */
export async function runRanker(
  ranker: Ranker & { readonly batching?: Batching },
  input: RankerInput,
  checkpoint: Checkpoint,
): Promise<{ logits: Float32Array; vectors: Float32Array }> {
  const total = input.tokens.length;
  const logits = new Float32Array(total);
  let vectors: Float32Array | undefined;
  let start = 0;
  for (const size of input.windows) {
    let meanings: Tensor | undefined;
    let done = start;
    for (const batch of batchesByLength(input, start, size, ranker.batching ?? CPU_BATCHING)) {
      const { meanings: part } = await ranker.words.run(padded(input, batch));
      const width = part.dims[1];
      meanings ??= { data: new Float32Array(size * width), dims: [size, width] };
      for (const [row, sentence] of batch.entries()) {
        meanings.data.set(part.data.subarray(row * width, (row + 1) * width), (sentence - start) * width);
      }
      done += batch.length;
      await checkpoint(done / total);
    }
    const features = input.features.slice(start * SENTENCE_WIDTH, (start + size) * SENTENCE_WIDTH);
    const window = await ranker.sentences.run({
      meanings: meanings as Tensor,
      features: { data: features, dims: [size, SENTENCE_WIDTH] },
    });
    const width = window.vectors.dims[1];
    vectors ??= new Float32Array(total * width);
    vectors.set(window.vectors.data, start * width);
    logits.set(window.logits.data, start);
    start += size;
  }
  return { logits, vectors: vectors ?? new Float32Array() };
}

function batchesByLength(
  { tokens }: RankerInput,
  start: number,
  size: number,
  batching: Batching,
): number[][] {
  const lengthOf = (sentence: number): number => tokens[sentence].length / TOKEN_WIDTH;
  const longestFirst = Array.from({ length: size }, (_, i) => start + i).sort(
    (a, b) => lengthOf(b) - lengthOf(a),
  );
  const batches: number[][] = [];
  for (const sentence of longestFirst) {
    const batch = batches.at(-1);
    const longest = batch ? lengthOf(batch[0]) : Infinity;
    const fits =
      batch &&
      (batch.length + 1) * longest <= batching.tokens &&
      lengthOf(sentence) >= batching.leastFill * longest;
    if (fits) batch.push(sentence);
    else batches.push([sentence]);
  }
  return batches;
}

/** The word encoder's inputs, with steps as the first axis. */
function padded(input: RankerInput, batch: readonly number[]): Record<string, Tensor> {
  const lengths = Int32Array.from(batch, (sentence) => input.tokens[sentence].length / TOKEN_WIDTH);
  const [steps, size] = [lengths[0], batch.length];
  const tokens = new Int32Array(steps * size * TOKEN_WIDTH);
  const pooling = new Float32Array(steps * size);
  const headings = new Int32Array(size * HEADING_WIDTH);
  batch.forEach((sentence, row) => {
    const own = input.tokens[sentence];
    for (let step = 0; step < lengths[row]; step++) {
      const cell = step * size + row;
      for (let i = 0; i < TOKEN_WIDTH; i++) tokens[cell * TOKEN_WIDTH + i] = own[step * TOKEN_WIDTH + i];
      pooling[cell] = 1 / lengths[row];
    }
    headings.set(
      input.headings.subarray(sentence * HEADING_WIDTH, (sentence + 1) * HEADING_WIDTH),
      row * HEADING_WIDTH,
    );
  });
  return {
    tokens: { data: tokens, dims: [steps, size, TOKEN_WIDTH] },
    lengths: { data: lengths, dims: [size] },
    pooling: { data: pooling, dims: [steps, size, 1] },
    headings: { data: headings, dims: [size, HEADING_WIDTH] },
  };
}
