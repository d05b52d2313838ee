import { availableParallelism } from 'node:os';
import type * as OnnxRuntime from 'onnxruntime-node';
import type { Network, Tensor } from '../summary/model';
import { PLATFORM, type Provider } from './providers';

/** A GPU provider threw while it ran a graph. */
export class ProviderError extends Error {}

/** Half the cores, so that the editor keeps the rest. Graphs this small gain little from more than four. */
export const THREADS = Math.min(4, Math.max(1, Math.floor(availableParallelism() / 2)));

const FATAL_ONLY = 4;

/** A writer's outputs that only come back as its inputs. Their values cannot be read on WebGPU. */
const OPAQUE_OUTPUT = /^(memory|state|next_state)_/;

/** Kept until the process ends, since it aborts if a session is collected before its outputs on the device. */
const webGpuSessions = new Set<OnnxRuntime.InferenceSession>();

export async function openNetwork(onnxPath: string, provider: Provider): Promise<Network> {
  const options = sessionOptions(provider);
  if (provider === 'webgpu') options.preferredOutputLocation = await outputLocations(onnxPath);
  const session = await createSession(onnxPath, options);
  if (provider === 'webgpu') webGpuSessions.add(session);
  return networkOf(session, provider);
}

export function sessionOptions(provider: Provider): OnnxRuntime.InferenceSession.SessionOptions {
  return {
    executionProviders: [provider],
    intraOpNumThreads: THREADS,
    interOpNumThreads: 1,
    // Errors arrive as exceptions; the log would only repeat them.
    logSeverityLevel: FATAL_ONLY,
    // Patterns are planned for each input shape, and ours seldom repeat. DirectML forbids them.
    enableMemPattern: false,
    extra: { session: { intra_op: { allow_spinning: '0' } } },
  };
}

export async function networkOf(session: OnnxRuntime.InferenceSession, provider: Provider): Promise<Network> {
  const runtime = await loadRuntime();
  return {
    async run(inputs) {
      const feeds: Record<string, OnnxRuntime.Tensor> = {};
      for (const [name, tensor] of Object.entries(inputs)) {
        // An exported graph drops the inputs that it does not use, and the WebAssembly build refuses those.
        if (!session.inputNames.includes(name)) continue;
        feeds[name] =
          tensor instanceof runtime.Tensor ? tensor : new runtime.Tensor(tensor.data, tensor.dims);
      }
      try {
        return (await session.run(feeds)) as Record<string, Tensor>;
      } catch (cause) {
        if (provider === 'cpu') throw cause;
        throw new ProviderError(plainMessage(cause as Error), { cause });
      }
    },
  };
}

let loadedRuntime: Promise<typeof OnnxRuntime> | undefined;

/** Loaded on first use, so that a failure can be reported and the environment is set in time. */
export function loadRuntime(): Promise<typeof OnnxRuntime> {
  process.env.ORT_DISABLE_TELEMETRY = '1';
  loadedRuntime ??= import('onnxruntime-node').catch((cause: Error) => {
    const reason = cause.message.split('\n')[0];
    throw new Error(
      `ONNX Runtime cannot be loaded (${reason}). Install the build of Salience for ${PLATFORM}.`,
      { cause },
    );
  });
  return loadedRuntime;
}

/** A session refuses a location for an output that it lacks, and only a session tells which it has. */
async function outputLocations(onnxPath: string): Promise<Record<string, 'gpu-buffer'>> {
  const session = await createSession(onnxPath, {
    ...sessionOptions('cpu'),
    graphOptimizationLevel: 'disabled',
  });
  const opaque = session.outputNames.filter((name) => OPAQUE_OUTPUT.test(name));
  await session.release();
  return Object.fromEntries(opaque.map((name) => [name, 'gpu-buffer']));
}

async function createSession(
  onnxPath: string,
  options: OnnxRuntime.InferenceSession.SessionOptions,
): Promise<OnnxRuntime.InferenceSession> {
  const runtime = await loadRuntime();
  return runtime.InferenceSession.create(onnxPath, options).catch((cause: Error) => {
    throw new Error(plainMessage(cause), { cause });
  });
}

/** One sentence, without the C++ file, function and condition that a failed check in ONNX Runtime starts with. */
export function plainMessage({ message }: Error): string {
  const reason = message
    .replace(/\S+:\d+ .* was false\. (?=\S)/, '')
    .replace(/\s+/g, ' ')
    .trim();
  return reason.endsWith('.') ? reason : `${reason}.`;
}
