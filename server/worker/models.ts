import { loadRanker, loadTopics, loadWriter } from '../runtime/model-folder';
import { loadRuntime, openNetwork } from '../runtime/network';
import type { Provider } from '../runtime/providers';
import { isPretrained } from '../runtime/pretrained/store';
import type { Ranker, Writer } from '../summary/model';
import { GPU_BATCHING } from '../summary/ranking/run-ranker';
import type { PretrainedWriter } from '../summary/rewording/pretrained-writer';
import { JobError } from './jobs';
import type { Setup } from './messages';

export interface Models {
  readonly ranker: () => Promise<Ranker>;
  /** One of these two loads the chosen writer: `isWriterPretrained` says which. */
  readonly writer: () => Promise<Writer>;
  readonly pretrainedWriter: () => Promise<PretrainedWriter>;
  readonly isWriterPretrained: () => boolean;
  /** It stands in, on the CPU, for another that was chosen. */
  readonly bundledWriter: () => Promise<Writer>;
  readonly topics: () => ReturnType<typeof loadTopics>;
}

/** Each loads when it is first needed, so that highlights never wait for the writer. */
export function lazyModels({ folders, placement }: Setup): Models {
  return {
    ranker: lazily(placement.ranker, async () => {
      // Ahead of the model, so that a missing binding is not blamed on a model's file.
      await loadRuntime();
      const ranker = await loadRanker(folders.ranker, (file) => openNetwork(file, placement.ranker));
      return placement.ranker === 'cpu' ? ranker : { ...ranker, batching: GPU_BATCHING };
    }),
    writer: lazily(placement.writer, () =>
      loadWriter(folders.writer, (file) => openNetwork(file, placement.writer)),
    ),
    pretrainedWriter: lazily(placement.writer, async () => {
      await loadRuntime();
      const { loadPretrainedWriter } = await import('../runtime/pretrained/load');
      return loadPretrainedWriter(folders.writer, placement.writer);
    }),
    isWriterPretrained: () => folders.writer !== folders.bundledWriter && isPretrained(folders.writer),
    bundledWriter: lazily('cpu', () => loadWriter(folders.bundledWriter, (file) => openNetwork(file, 'cpu'))),
    topics: lazily('cpu', () => loadTopics(folders.bundledWriter)),
  };
}

/** A failure is not kept: the user may mend the folder and ask again. */
function lazily<Model>(provider: Provider, load: () => Promise<Model>): () => Promise<Model> {
  let loading: Promise<Model> | undefined;
  return () =>
    (loading ??= load().catch((error: Error) => {
      loading = undefined;
      throw new JobError(provider === 'cpu' ? 'model' : 'gpu-load', error.message);
    }));
}
