import type { Tensor, Writer } from '../model';
import { encoderInputs, type Passage } from './passage';

/** A word for the decoder: its id, and the place that it was copied from, or -1. */
export interface Word {
  readonly id: number;
  readonly place: number;
}

/** One hypothesis's view of a step. */
export interface Prediction {
  /** Eq. 7's first term: beta times each generated word's probability. */
  readonly generated: Float32Array;
  /** Over places (Eq. 5). */
  readonly attention: Float32Array;
  /** Over the passage's sentences (Eq. 11). */
  readonly graph: Float32Array;
  readonly beta: number;
}

type Tensors = Record<string, Tensor>;

/** Runs a writer over one passage. Its `memory_` and `state_` tensors are opaque here. */
export class Decoder {
  private constructor(
    private readonly writer: Writer,
    private readonly passage: Passage,
    private readonly memory: Tensors,
    private state: Tensors,
    /** The chances that each source word is in the summary, where the writer predicts them. */
    readonly content: Tensor | undefined,
  ) {}

  get places(): number {
    return this.passage.tokens.length;
  }

  static async start(writer: Writer, passage: Passage): Promise<Decoder> {
    const topics = writer.topics?.topicsOf(passage.document) ?? new Float32Array(1);
    const encoded = await writer.encode.run(encoderInputs(passage, topics));
    const named = (prefix: string): Tensors =>
      Object.fromEntries(Object.entries(encoded).filter(([name]) => name.startsWith(prefix)));
    return new Decoder(writer, passage, named('memory_'), named('state_'), encoded.content);
  }

  /** Feeds `words[i]` to what was row `parents[i]` of the last step, or of the start's one row. */
  async step(parents: readonly number[], words: readonly Word[]): Promise<Prediction[]> {
    const { spellings } = this.passage;
    const [rows, places] = [words.length, spellings.length];
    const [read, copies] = [new Float32Array(rows * places), new Float32Array(rows * places)];
    words.forEach(({ place }, row) => {
      if (place < 0) return;
      read[row * places + place] = 1;
      const spelling = spellings[place];
      for (let other = spelling; other < places; other++) {
        if (spellings[other] === spelling) copies[row * places + other] = 1;
      }
    });

    const output = await this.writer.step.run({
      ...this.memory,
      ...this.state,
      parents: { data: Int32Array.from(parents), dims: [rows] },
      words: { data: Int32Array.from(words, ({ id }) => id), dims: [1, rows] },
      read: { data: read, dims: [1, rows, places] },
      copies: { data: copies, dims: [1, rows, places] },
    });
    this.state = Object.fromEntries(Object.keys(this.state).map((name) => [name, output[`next_${name}`]]));
    return words.map((_, row) => ({
      generated: rowOf(output.generated, row),
      attention: rowOf(output.attention, row),
      graph: rowOf(output.graph, row),
      beta: output.beta.data[row],
    }));
  }
}

function rowOf({ data, dims }: Tensor, row: number): Float32Array {
  const width = dims[dims.length - 1];
  return (data as Float32Array).subarray(row * width, (row + 1) * width);
}
