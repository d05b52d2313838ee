export { version as RUNTIME_VERSION } from 'onnxruntime-node/package.json';

/** ONNX Runtime's own names for its execution providers. */
export type Provider = 'cpu' | GpuProvider;
export type GpuProvider = 'webgpu' | 'dml' | 'coreml' | 'cuda';

export interface ProviderRow {
  readonly label: string;
  /** Where onnxruntime-node is built with it, as `${process.platform}-${process.arch}`. */
  readonly platforms: readonly string[];
}

/** In order of preference. */
export const GPU_PROVIDERS: Readonly<Record<GpuProvider, ProviderRow>> = {
  webgpu: { label: 'WebGPU', platforms: ['linux-x64', 'win32-x64', 'win32-arm64', 'darwin-arm64'] },
  dml: { label: 'DirectML', platforms: ['win32-x64', 'win32-arm64'] },
  coreml: { label: 'CoreML', platforms: ['darwin-arm64'] },
  cuda: { label: 'CUDA', platforms: ['linux-x64'] },
};

export const PLATFORM = `${process.platform}-${process.arch}`;

export function gpuProvidersOf(platform: string): GpuProvider[] {
  const providers = Object.keys(GPU_PROVIDERS) as GpuProvider[];
  return providers.filter((provider) => GPU_PROVIDERS[provider].platforms.includes(platform));
}

export function providerLabel(provider: Provider): string {
  return provider === 'cpu' ? 'CPU' : GPU_PROVIDERS[provider].label;
}
