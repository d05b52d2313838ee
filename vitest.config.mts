import { defineConfig } from 'vitest/config';

const suite = (name: string, testTimeout: number, execArgv: string[] = []) => ({
  test: { name, include: [`test/${name}/**/*.test.ts`], testTimeout, hookTimeout: testTimeout, execArgv },
});

export default defineConfig({
  test: {
    env: { ORT_DISABLE_TELEMETRY: '1' },
    projects: [
      suite('unit', 60_000),
      suite('server', 120_000),
      suite('gpu', 300_000, ['--expose-gc']),
      suite('editor', 180_000),
      suite('shipping', 300_000),
      suite('pretrained', 300_000),
    ],
  },
});
