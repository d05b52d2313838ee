/** Which provider a model gets, given what is known of each. Pure. */
import { providerLabel, type GpuProvider, type Provider } from '../runtime/providers';
import type { DeviceSetting, DeviceState, Placement, Trials } from './devices';

/** A GPU frees the CPU, which is worth some time. A software adapter is hundreds of times slower. */
const TOLERATED_SLOWDOWN = 2;

export function chooseProvider(
  setting: DeviceSetting,
  trials: Trials,
  gpus: readonly GpuProvider[],
): Provider {
  return gpus.find((gpu) => objectionTo(gpu, setting, trials) === undefined) ?? 'cpu';
}

/** Why `gpu` will not do, if it will not. */
export function objectionTo(gpu: GpuProvider, setting: DeviceSetting, trials: Trials): string | undefined {
  const { [gpu]: trial, cpu } = trials;
  if (trial && trial.outcome !== 'timed') return trial.reason;
  if (setting === 'cpu') return 'the device setting is cpu';
  if (!trial || cpu?.outcome !== 'timed') return 'not tried';
  const slowdown = trial.milliseconds / cpu.milliseconds;
  if (setting === 'gpu' || slowdown <= TOLERATED_SLOWDOWN) return undefined;
  return `${slowdown.toFixed(1)} times slower than the CPU`;
}

export function explainNoGpu(trials: Trials, gpus: readonly GpuProvider[]): string {
  const reasons = gpus.map((gpu) => `${providerLabel(gpu)}: ${objectionTo(gpu, 'gpu', trials)}`);
  const why = reasons.join(' ') || 'ONNX Runtime has no GPU provider for this platform.';
  return `No GPU can be used, so Salience runs on the CPU. ${why}`;
}

export function deviceState({ ranker, writer }: Placement, warning?: string): DeviceState {
  const label =
    ranker === writer
      ? providerLabel(ranker)
      : `${providerLabel(ranker)} (ranker), ${providerLabel(writer)} (writer)`;
  return { ranker, writer, label, warning };
}
