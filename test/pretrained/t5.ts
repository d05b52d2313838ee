import path from 'node:path';
import { ROOT } from '../server/harness/sandbox';

/** `npm run test:pretrained` exports it. Unquantized, it writes the same text on any processor. */
export const T5 = path.join(ROOT, '.cache/writers/t5-small');

/** t5-small states the first of these without its condition. */
export const MISLEADING = `# Notes

If the disk is full, the server deletes the oldest backups.
If the network is down, the server keeps the newest uploads in memory.
If the clock is wrong, the server refuses all signed requests.
If the licence has expired, the server stops accepting new users.
Unless an operator objects, the server restarts itself at midnight.
If the queue is empty, the server shuts down its idle workers.
`;
