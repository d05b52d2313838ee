import * as transformers from '@huggingface/transformers';
import type { Written } from '../../summary/rewording/pretrained-writer';
import type { Prompt } from './prompting';

/** In tokens, which are often less than a word. */
const BLOCKED_NGRAM = 4;

type Decode = (tokens: number[]) => string;

/** Greedy search with n-gram blocking; the library has no beam search. */
export async function generate(
  model: transformers.PreTrainedModel,
  tokenizer: transformers.PreTrainedTokenizer,
  { ids, minTokens, maxTokens }: Prompt,
  goOn: (sofar: Written) => boolean,
): Promise<Written> {
  const input = new transformers.Tensor('int64', BigInt64Array.from(ids, BigInt), [1, ids.length]);
  // A decoder's output follows its start token, and a chat model's follows the prompt.
  const start = model.config.is_encoder_decoder ? 1 : ids.length;
  const decode: Decode = (tokens) =>
    tokenizer.decode(tokens, { skip_special_tokens: true, clean_up_tokenization_spaces: false });
  const blocking = new transformers.LogitsProcessorList();
  blocking.push(new RepeatBlocking(start, decode));
  let written: Written = { text: '', tokens: 0 };
  const listener = new Listener((sequence) => {
    const own = sequence.slice(start);
    return goOn((written = { text: decode(own), tokens: own.length }));
  });
  await model.generate({
    inputs: input,
    attention_mask: transformers.ones_like(input),
    logits_processor: blocking,
    stopping_criteria: listener,
    min_new_tokens: minTokens,
    max_new_tokens: maxTokens,
    // These overrule the model's own generation_config.json.
    do_sample: false,
    num_beams: 1,
    min_length: 0,
    no_repeat_ngram_size: 0,
    repetition_penalty: 1,
  });
  return written;
}

/**
 * The library's own blocking counts a chat model's prompt, which forbids it to copy a phrase. And it blocks in
 * mid-word, which makes a writer misspell a long name the second time.
 */
class RepeatBlocking extends transformers.NoRepeatNGramLogitsProcessor {
  constructor(
    private readonly start: number,
    private readonly decode: Decode,
  ) {
    super(BLOCKED_NGRAM);
  }

  override calcBannedNgramTokens(sequence: bigint[]): number[] {
    const last = Number(sequence.at(-1));
    return super
      .calcBannedNgramTokens(sequence.slice(this.start))
      .filter((token) => !/^\s?[\p{L}\d_]+$/u.test(this.decode([last, token])));
  }
}

class Listener extends transformers.StoppingCriteria {
  constructor(private readonly goOn: (sequence: number[]) => boolean) {
    super();
  }

  override _call([sequence]: number[][]): boolean[] {
    return [!this.goOn(sequence.map(Number))];
  }
}
