import { availableParallelism } from 'node:os';
import type * as OnnxRuntime from 'onnxruntime-node';
import type { Network, Tensor } from '../summary/model';
import { PLATFORM, type Provider } from './providers';

/** A GPU provider threw while it ran a graph. */
export class ProviderError extends Error {}

/** Half the cores, so that the editor keeps the rest. Graphs this small gain little from more than four. */
const THREADS = Math.min(4, Math.max(1, Math.floor(availableParallelism() / 2)));

const FATAL_ONLY = 4;

export async function openNetwork(onnxPath: string, provider: Provider): Promise<Network> {
  const runtime = await loadRuntime();
  const session = await runtime.InferenceSession.create(onnxPath, sessionOptions(provider)).catch(
    (cause: Error) => {
      throw new Error(plainMessage(cause), { cause });
    },
  );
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
      for (const [name, { data, dims }] of Object.entries(inputs))
        feeds[name] = new runtime.Tensor(data, dims);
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

/** One sentence, without the C++ file, function and condition that a failed check in ONNX Runtime starts with. */
function plainMessage({ message }: Error): string {
  const reason = message
    .replace(/\S+:\d+ .* was false\. (?=\S)/, '')
    .replace(/\s+/g, ' ')
    .trim();
  return reason.endsWith('.') ? reason : `${reason}.`;
}
