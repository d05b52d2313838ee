import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { CLI } from './harness/command-line';
import { sandbox, writeInto } from './harness/sandbox';
import { PROPOSAL } from './harness/texts';

const hasStrace = spawnSync('strace', ['-V']).status === 0;

/** Runs Node and its descendants with every `socket` call denied, and lists the calls for network sockets. */
function networkSocketsOf(folder: string, args: string[]): string[] {
  const log = path.join(folder, 'calls');
  const flags = ['--follow-forks', '--trace=socket', '--inject=socket:error=EACCES', `--output=${log}`];
  expect(spawnSync('strace', [...flags, process.execPath, ...args]).status).toBe(0);
  return readFileSync(log, 'utf8').match(/socket\(AF_INET.*/g) ?? [];
}

// System calls show what native code does too. ONNX Runtime sends telemetry unless it is told not to.
describe.runIf(hasStrace || process.env.CI)('under strace', () => {
  it('a program that wants the network is seen', () => {
    const program = "require('net').createServer().on('error', () => {}).listen(0, '127.0.0.1').unref()";
    expect(networkSocketsOf(sandbox(), ['--eval', program])).not.toEqual([]);
  });

  it('summarizing and trying devices open no network socket', () => {
    const folder = sandbox();
    vi.stubEnv('ORT_DISABLE_TELEMETRY', undefined);
    expect(networkSocketsOf(folder, [CLI, 'summarize', writeInto(folder, 'a.md', PROPOSAL)])).toEqual([]);
    expect(networkSocketsOf(folder, [CLI, 'devices'])).toEqual([]);
  });
});
