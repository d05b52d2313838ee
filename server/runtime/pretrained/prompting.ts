/** How each family of model is asked for a summary. */
import type { PretrainedConfig, PreTrainedTokenizer } from '@huggingface/transformers';
import type { Order } from '../../summary/rewording/pretrained-writer';

/** What T5 was trained to read. Its configuration names no limit. */
const DEFAULT_WINDOW = 512;
const MARKER_TOKENS = 12;
/** For a chat model's template, the request and the longest answer, which share the passage's window. */
const CHAT_TOKENS = 400;

export interface Prompting {
  readonly window: number;
  prompt(passage: string, order: Order): Prompt;
}

export interface Prompt extends Pick<Order, 'minTokens' | 'maxTokens'> {
  readonly ids: readonly number[];
}

export function summarizerPrompting(tokenizer: PreTrainedTokenizer, config: PretrainedConfig): Prompting {
  const task = config.model_type?.endsWith('t5') ? 'summarize: ' : '';
  return {
    window: (config.max_position_embeddings ?? DEFAULT_WINDOW) - MARKER_TOKENS,
    prompt: (passage, order) => ({ ...order, ids: tokenizer.encode(task + asText(passage, tokenizer)) }),
  };
}

export function chatPrompting(tokenizer: PreTrainedTokenizer, config: PretrainedConfig): Prompting {
  return {
    window: (config.max_position_embeddings ?? DEFAULT_WINDOW + CHAT_TOKENS) - CHAT_TOKENS,
    prompt(passage, { sentences, maxTokens }) {
      const request = `Summarize the text above in ${sentences} sentences. Use only what it says.`;
      const messages = [{ role: 'user', content: `${asText(passage, tokenizer)}\n\n${request}` }];
      // A model that reasons first would spend all its tokens on that.
      const options = { tokenize: false, add_generation_prompt: true, enable_thinking: false } as const;
      const chat = tokenizer.apply_chat_template(messages, options);
      // Kept from ending its answer, a chat model rambles.
      return { ids: tokenizer.encode(chat, { add_special_tokens: false }), minTokens: 0, maxTokens };
    },
  };
}

/** A document that mentions `</s>` or `<|im_end|>` must not end the prompt there. */
function asText(passage: string, { all_special_tokens: markers }: PreTrainedTokenizer): string {
  return markers.reduce(
    (text, marker) => text.replaceAll(marker, () => `${marker[0]} ${marker.slice(1)}`),
    passage,
  );
}
