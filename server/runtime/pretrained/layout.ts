/** Which of a model's files are needed, whether they are in a folder or on the hub. */

export interface Layout {
  /** A `summarizer` is an encoder-decoder. */
  readonly family: 'summarizer' | 'chat';
  /** As transformers.js names it. */
  readonly precision: keyof typeof SUFFIXES;
  /** Paths within the model, with forward slashes. */
  readonly files: readonly string[];
}

export const CHAT_TEMPLATE = 'chat_template.jinja';
const REQUIRED = ['config.json', 'tokenizer.json', 'tokenizer_config.json'];
const OPTIONAL = ['generation_config.json', CHAT_TEMPLATE];
const SUFFIXES = { q8: '_quantized', q4: '_q4', fp32: '' };

/** Precisions are in order of preference. A chat model's 4-bit graph also runs on WebGPU; no 8-bit one does. */
const FAMILIES = [
  {
    family: 'summarizer',
    graphs: ['encoder_model', 'decoder_model_merged'],
    precisions: ['q8', 'q4', 'fp32'],
  },
  { family: 'chat', graphs: ['model'], precisions: ['q4', 'q8', 'fp32'] },
] as const;

/** @throws if `available` holds no writer, with a message about `subject`. */
export function layoutOf(subject: string, available: readonly string[]): Layout {
  const missing = REQUIRED.find((file) => !available.includes(file));
  if (missing) throw new Error(`${subject} has no ${missing}.`);
  for (const { family, graphs, precisions } of FAMILIES) {
    for (const precision of precisions) {
      const graphFiles = graphs.map((graph) => `onnx/${graph}${SUFFIXES[precision]}.onnx`);
      if (!graphFiles.every((file) => available.includes(file))) continue;
      // Large weights lie beside their graph, in NAME_data, NAME_data_1 and so on.
      const isNeeded = (file: string): boolean =>
        [...REQUIRED, ...OPTIONAL, ...graphFiles].includes(file.replace(/(?<=\.onnx)_data(?:_\d+)?$/, ''));
      return { family, precision, files: available.filter(isNeeded) };
    }
  }
  throw new Error(`${subject} has no ONNX graphs of a summarizer or a chat model under onnx/.`);
}
