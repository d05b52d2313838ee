import { warmUpPretrainedWriter, warmUpRanker, warmUpWriter } from '../summary/warm-up';
import type { ModelName } from './devices';
import type { Models } from './models';

const MAX_ROUNDS = 5;
const ENOUGH_MS = 500;

/** The best time of a few warm-ups, in milliseconds. */
export async function timeWarmUp(models: Models, model: ModelName): Promise<number> {
  const warmUp = async (): Promise<void> => {
    if (model === 'ranker') await warmUpRanker(await models.ranker());
    else if (models.isWriterPretrained()) await warmUpPretrainedWriter(await models.pretrainedWriter());
    else await warmUpWriter(await models.writer());
  };
  // The first round loads the model and compiles a GPU's shaders, which happens once in a process.
  await warmUp();
  const times: number[] = [];
  const deadline = performance.now() + ENOUGH_MS;
  do {
    const start = performance.now();
    await warmUp();
    times.push(performance.now() - start);
  } while (times.length < MAX_ROUNDS && performance.now() < deadline);
  return Math.min(...times);
}
