import { describe, expect, it } from 'vitest';
import { gpuProvidersOf } from '../../../server/runtime/providers';
import { chooseProvider, deviceState, explainNoGpu } from '../../../server/worker/device-choice';
import type { DeviceSetting, Trial, Trials } from '../../../server/worker/devices';

const timed = (milliseconds: number): Trial => ({ outcome: 'timed', milliseconds });
const refused: Trial = { outcome: 'refused', reason: 'No adapter.' };
const broke: Trial = { outcome: 'broke', reason: 'It died.' };
const GPUS = gpuProvidersOf('win32-x64');

describe('choosing a provider', () => {
  it.each<[string, DeviceSetting, Trials, string]>([
    ['nothing is known', 'auto', {}, 'cpu'],
    ['the GPU is twice as slow', 'auto', { cpu: timed(10), webgpu: timed(20) }, 'webgpu'],
    ['the GPU is slower still', 'auto', { cpu: timed(10), webgpu: timed(21) }, 'cpu'],
    ['the GPU is slow', 'gpu', { cpu: timed(10), webgpu: timed(9000) }, 'webgpu'],
    ['the GPU is fast', 'cpu', { cpu: timed(10), webgpu: timed(1) }, 'cpu'],
    ['both GPU providers will do', 'auto', { cpu: timed(10), webgpu: timed(9), dml: timed(1) }, 'webgpu'],
    ['the first one broke', 'auto', { cpu: timed(10), webgpu: broke, dml: timed(5) }, 'dml'],
    ['all failed', 'gpu', { cpu: timed(10), webgpu: broke, dml: refused }, 'cpu'],
  ])('when %s, under %s', (_, setting, trials, expected) => {
    expect(chooseProvider(setting, trials, GPUS)).toBe(expected);
  });

  it("gives each provider's reason when none can be used", () => {
    expect(explainNoGpu({ webgpu: refused, dml: broke }, GPUS)).toMatch(
      /WebGPU: No adapter.*DirectML: It died/,
    );
    expect(explainNoGpu({}, gpuProvidersOf('linux-arm64'))).toContain('no GPU provider for this platform');
  });

  it('names both devices when the models are apart', () => {
    expect(deviceState({ ranker: 'webgpu', writer: 'cpu' }).label).toBe('WebGPU (ranker), CPU (writer)');
  });
});
