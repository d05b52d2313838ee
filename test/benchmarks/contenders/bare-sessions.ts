/** The floor under a cold start: creates the sessions and repeats the calls saved in the file that is its argument. */
import { readFileSync } from 'node:fs';
import { deserialize } from 'node:v8';
import { openNetwork } from '../../../server/runtime/network';
import type { Network } from '../../../server/summary/model';
import type { Call } from './salience';

async function main(): Promise<void> {
  const networks: Record<string, Network> = {};
  for (const { file, inputs } of deserialize(readFileSync(process.argv[2])) as Call[]) {
    networks[file] ??= await openNetwork(file, 'cpu');
    await networks[file].run(inputs);
  }
}

void main();
