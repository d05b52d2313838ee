/** Runs a pretrained model through transformers.js. Import it only when one is wanted: that loads the library. */
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import * as transformers from '@huggingface/transformers';
import type { PretrainedWriter } from '../../summary/rewording/pretrained-writer';
import { plainMessage, ProviderError, sessionOptions } from '../network';
import type { Provider } from '../providers';
import { generate } from './generate';
import { CHAT_TEMPLATE, layoutOf } from './layout';
import { chatPrompting, summarizerPrompting } from './prompting';

Object.assign(transformers.env, {
  // Only download.ts may use the network, after the user has agreed.
  allowRemoteModels: false,
  useFSCache: false,
  useWasmCache: false,
  // On an error it would log the model's inputs, which are the user's text.
  logLevel: transformers.LogLevel.NONE,
});

export async function loadPretrainedWriter(folder: string, provider: Provider): Promise<PretrainedWriter> {
  const { family, precision, files } = layoutOf(`The folder ${folder}`, await filesIn(folder));
  const Model = family === 'chat' ? transformers.AutoModelForCausalLM : transformers.AutoModelForSeq2SeqLM;
  const explain = (cause: Error): never => {
    throw new Error(`The model in ${folder} cannot be loaded: ${plainMessage(cause)}`, { cause });
  };
  const tokenizer = await transformers.AutoTokenizer.from_pretrained(folder).catch(explain);
  // The library looks for a template only in the tokenizer's settings, where newer models no longer keep it.
  if (files.includes(CHAT_TEMPLATE))
    tokenizer.chat_template ??= await readFile(path.join(folder, CHAT_TEMPLATE), 'utf8');
  if (family === 'chat' && !tokenizer.chat_template)
    throw new Error(
      `The model in ${folder} is neither a summarizer nor a chat model: it has no chat template.`,
    );
  const options = { dtype: precision, device: provider, session_options: sessionOptions(provider) };
  const model = await Model.from_pretrained(folder, options).catch(explain);
  breatheBetweenTokens(model);

  const prompting = (family === 'chat' ? chatPrompting : summarizerPrompting)(tokenizer, model.config);
  return {
    window: prompting.window,
    countTokens: (text) => tokenizer.encode(text, { add_special_tokens: false }).length,
    write: (passage, order, goOn) =>
      generate(model, tokenizer, prompting.prompt(passage, order), goOn).catch((cause: Error) => {
        throw new (provider === 'cpu' ? Error : ProviderError)(plainMessage(cause), { cause });
      }),
  };
}

async function filesIn(folder: string): Promise<string[]> {
  const namesIn = (part: string): Promise<string[]> => readdir(path.join(folder, part)).catch(() => []);
  return [...(await namesIn('.')), ...(await namesIn('onnx')).map((name) => `onnx/${name}`)];
}

/** On WebAssembly the library's loop never lets a message in, so a job could not be cancelled. */
function breatheBetweenTokens(model: transformers.PreTrainedModel): void {
  const forward = model.forward.bind(model);
  model.forward = (inputs) => setImmediate().then(() => forward(inputs));
}
