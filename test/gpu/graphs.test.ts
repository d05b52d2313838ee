/** Records what the product feeds each graph on the CPU, and replays some of it on WebGPU under a profiler. */
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { readDocument } from '../../server/document/read';
import { loadRanker, loadWriter } from '../../server/runtime/model-folder';
import { loadRuntime, networkOf, openNetwork, sessionOptions } from '../../server/runtime/network';
import type { Network, Tensor } from '../../server/summary/model';
import { rankDocument } from '../../server/summary/ranking/rank';
import { writeSummary } from '../../server/summary/writing/write';
import { ROOT, sandbox } from '../server/harness/sandbox';
import { PROPOSAL } from '../server/harness/texts';
import { useSoftwareAdapter } from './software-adapter';

type Tensors = Readonly<Record<string, Tensor>>;

interface Call {
  readonly inputs: Tensors;
  readonly outputs: Tensors;
}

interface ProfiledNode {
  readonly name: string;
  readonly args: {
    readonly op_name: string;
    readonly provider?: string;
    /** One entry for each output, from its element type to its shape. */
    readonly output_type_shape: Record<string, number[]>[];
  };
}

const MODELS = path.join(ROOT, 'models');
const GRAPHS = ['ranker', 'writer'].flatMap((model) =>
  readdirSync(path.join(MODELS, model))
    .filter((name) => name.endsWith('.onnx'))
    .map((name) => path.join(model, name)),
);
const TOLERANCE = 1e-3;
const calls = new Map<string, Call[]>();

beforeAll(async () => {
  useSoftwareAdapter();
  const checkpoint = async (): Promise<void> => {};
  const ranker = await loadRanker(path.join(MODELS, 'ranker'), openRecorded);
  const writer = await loadWriter(path.join(MODELS, 'writer'), openRecorded);
  const ranking = await rankDocument(readDocument(PROPOSAL, 'markdown'), ranker, checkpoint);
  await writeSummary(ranking, writer, 'short', checkpoint);
});

describe('on WebGPU', () => {
  it.each(GRAPHS)('%s agrees with the CPU, and leaves it only shapes and indices', async (graph) => {
    const folder = sandbox();
    const { InferenceSession } = await loadRuntime();
    const session = await InferenceSession.create(path.join(MODELS, graph), {
      ...sessionOptions('webgpu'),
      enableProfiling: true,
      profileFilePrefix: path.join(folder, 'profile'),
    });
    const network = await networkOf(session, 'webgpu');
    for (const { inputs, outputs } of calls.get(graph)!.slice(0, 3)) {
      const actual = await network.run(inputs);
      for (const [name, expected] of Object.entries(outputs)) {
        expect.soft(actual[name].dims, name).toEqual(expected.dims);
        expect.soft(largestError(actual[name], expected), name).toBeLessThan(TOLERANCE);
      }
    }
    session.endProfiling();
    await session.release();

    const profile = readFileSync(path.join(folder, readdirSync(folder)[0]), 'utf8');
    const nodes = (JSON.parse(profile) as ProfiledNode[]).filter(({ args }) => args?.provider);
    const onCpu = nodes.filter(({ args }) => args.provider === 'CPUExecutionProvider');
    expect(nodes.length).toBeGreaterThan(onCpu.length);
    expect([
      ...new Set(onCpu.filter(makesFloats).map(({ name, args }) => `${args.op_name} ${name}`)),
    ]).toEqual([]);
  });

  it("the writer's memory and state stay on the device between steps", async () => {
    const [encode, step] = [path.join('writer', 'encode.onnx'), path.join('writer', 'step.onnx')];
    const [[encoding], [firstStep]] = [calls.get(encode)!, calls.get(step)!];
    const open = (graph: string): Promise<Network> => openNetwork(path.join(MODELS, graph), 'webgpu');
    const readBack = (tensors: Tensors): string[] =>
      Object.keys(tensors).filter(
        (name) => (tensors[name] as { location?: string }).location !== 'gpu-buffer',
      );

    const { content, ...opaque } = await (await open(encode)).run(encoding.inputs);
    // Nothing here holds the encoder's network any more, and its outputs must outlive that.
    gc!();
    const stepped = await (await open(step)).run({ ...firstStep.inputs, ...opaque });
    expect(readBack(opaque)).toEqual([]);
    expect(readBack(stepped).sort()).toEqual(['attention', 'beta', 'generated', 'graph']);
    expect(largestError(stepped.attention, firstStep.outputs.attention)).toBeLessThan(TOLERANCE);
  });
});

async function openRecorded(file: string): Promise<Network> {
  const network = await openNetwork(file, 'cpu');
  const recorded: Call[] = [];
  calls.set(path.relative(MODELS, file), recorded);
  // The caller may write over its buffers between runs.
  const copy = (tensors: Tensors): Tensors =>
    Object.fromEntries(
      Object.entries(tensors).map(([name, { data, dims }]) => [name, { data: data.slice(), dims }]),
    );
  return {
    async run(inputs) {
      const outputs = await network.run(inputs);
      recorded.push({ inputs: copy(inputs), outputs: copy(outputs) });
      return outputs;
    },
  };
}

/** Absolute for values below 1, relative above. */
function largestError(actual: Tensor, expected: Tensor): number {
  const errors = Array.from(expected.data, (value, index) =>
    value === actual.data[index] ? 0 : Math.abs(actual.data[index] - value) / Math.max(1, Math.abs(value)),
  );
  return errors.reduce((largest, error) => Math.max(largest, error), 0);
}

/** A shape or index node yields integers, or one number such as a length cast to float. */
function makesFloats({ args }: ProfiledNode): boolean {
  return args.output_type_shape
    .flatMap((output) => Object.entries(output))
    .some(([type, shape]) => type.startsWith('float') && shape.some((size) => size > 1));
}
