// Wraps ONNX Runtime's real binding as it loads. "WebGPU" sessions run on the CPU, and fail on demand.
const { appendFileSync, readFileSync } = require('node:fs');
const path = require('node:path');
const process = require('node:process');

const inFolder = (name) => path.join(process.env.PRETEND_GPU_FOLDER, name);
const block = (milliseconds) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);

function misbehave(stage) {
  const behaviour = readFileSync(inFolder('gpu-behaviour'), 'utf8');
  if (behaviour === 'slow' && stage === 'running') block(250);
  if (behaviour === `throws ${stage}`) throw new Error('The adapter is gone.');
  if (behaviour === `hangs ${stage}`) block(Infinity);
  if (behaviour === `dies ${stage}`) process.kill(process.pid, 'SIGKILL');
}

function wrap(RealSession) {
  return function PretendSession() {
    const real = new RealSession();
    let isGpu = false;
    return {
      get inputMetadata() {
        return real.inputMetadata;
      },
      get outputMetadata() {
        return real.outputMetadata;
      },
      dispose: () => real.dispose(),
      loadModel(file, options) {
        const [provider] = options.executionProviders;
        isGpu = provider === 'webgpu';
        if (!isGpu && provider !== 'cpu') throw new Error('There is no such device.');
        if (isGpu) {
          appendFileSync(inFolder('gpu-users'), `${process.pid}\n`);
          misbehave('loading');
        }
        return real.loadModel(file, {
          ...options,
          executionProviders: ['cpu'],
          preferredOutputLocation: 'cpu',
        });
      },
      run(...args) {
        if (isGpu) misbehave('running');
        return real.run(...args);
      },
    };
  };
}

const { dlopen } = process;
process.dlopen = (module, ...args) => {
  dlopen(module, ...args);
  const { InferenceSession } = module.exports;
  if (InferenceSession) module.exports = { ...module.exports, InferenceSession: wrap(InferenceSession) };
};
