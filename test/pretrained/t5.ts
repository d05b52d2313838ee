import path from 'node:path';
import { ROOT } from '../server/harness/sandbox';

/** `npm run test:pretrained` exports it. Unquantized, it writes the same text on any processor. */
export const T5 = path.join(ROOT, '.cache/writers/t5-small');

/** t5-small makes something up when it summarizes this. */
export const MISLEADING = `TODO`;
