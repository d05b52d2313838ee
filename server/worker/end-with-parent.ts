import { Worker } from 'node:worker_threads';

const WATCH_STANDARD_INPUT = `
  const end = () => process.kill(process.pid, 'SIGKILL');
  new (require('node:net').Socket)({ fd: 0, writable: false }).on('end', end).on('error', end).resume();
`;

export function endWithParent(): void {
  process.on('disconnect', () => process.exit());
}

/**
 * For a main thread that may be deep in a long read, or stuck in a GPU driver. The parent holds our standard
 * input open for as long as it lives, and another thread, which costs 10 MB, waits for it to close.
 */
export function endWithParentEvenIfBlocked(): void {
  new Worker(WATCH_STANDARD_INPUT, { eval: true });
}
