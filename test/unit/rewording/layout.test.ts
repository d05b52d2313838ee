import { expect, it } from 'vitest';
import { layoutOf } from '../../../server/runtime/pretrained/layout';

const SETTINGS = ['config.json', 'tokenizer.json', 'tokenizer_config.json'];

it("takes a chat model's 4-bit graph with the weights beside it, and no other", () => {
  const wanted = [...SETTINGS, 'chat_template.jinja', 'onnx/model_q4.onnx', 'onnx/model_q4.onnx_data_1'];
  const others = ['model.safetensors', 'onnx/model.onnx', 'onnx/model.onnx_data', 'onnx/model_q4f16.onnx'];

  expect(layoutOf('It', [...wanted, ...others])).toEqual({ family: 'chat', precision: 'q4', files: wanted });
});

it('takes a precision only if both graphs of a summarizer have it', () => {
  const graphs = ['encoder_model', 'decoder_model_merged', 'encoder_model_quantized'];
  const files = [...SETTINGS, ...graphs.map((graph) => `onnx/${graph}.onnx`)];

  expect(layoutOf('It', files)).toEqual({
    family: 'summarizer',
    precision: 'fp32',
    files: files.slice(0, -1),
  });
});

it('names what is missing', () => {
  expect(() => layoutOf('It', ['config.json'])).toThrow('It has no tokenizer.json.');
  expect(() => layoutOf('It', SETTINGS)).toThrow('It has no ONNX graphs');
});
