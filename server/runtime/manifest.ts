/** The files of a model folder that are not ONNX graphs. docs/models.md describes the format. */
// As a namespace, so that the bundler leaves out the parts that are not used.
import * as z from 'zod/mini';

/** Raised when a release can no longer read a folder as the last one did. */
export const FORMAT = 1;

const count = z.int().check(z.positive());
const weight = z.number().check(z.nonnegative());
/** Each file's size in bytes, by which a truncated one is told before it is parsed. */
const files = z.record(z.string(), count);

export const formatOnly = z.object({ format: count });

export const rankerManifest = z.object({ kind: z.literal('ranker'), files, damping: weight.check(z.lt(1)) });

export const writerManifest = z.object({
  kind: z.literal('writer'),
  files,
  reading: z.object({
    choice: z.enum(['best', 'first']),
    sentences: count,
    sentenceTokens: count,
    tokens: count,
  }),
  search: z.object({
    generatedWords: count,
    beamSize: count,
    alpha: weight,
    minTokens: weight,
    maxTokens: count,
    covscoreWeight: weight,
    contentWeight: weight,
  }),
});

export const topicFacts = z.object({
  lemmas: z.array(z.string()),
  bias: z.array(z.number()),
  scale: weight,
  length: count,
});
