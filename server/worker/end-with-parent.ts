import { Worker } from 'node:worker_threads';

const WATCH_STANDARD_INPUT = `
  const end = () => process.kill(process.pid, 'SIGKILL');
  new (require('node:net').Socket)({ fd: 0, writable: false }).on('end', end).on('error', end).resume();
`;

/**
 * The parent holds our standard input open for as long as it lives. A thread waits for it to close,
 * because the main thread may be deep in a long read, or stuck in a GPU driver.
 */
export function endWithParent(): void {
  new Worker(WATCH_STANDARD_INPUT, { eval: true });
}
