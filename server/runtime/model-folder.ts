import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { z } from 'zod/mini';
import type { Network, Ranker, Writer } from '../summary/model';
import { TopicModel } from '../summary/topics/topic-model';
import { Vocabulary } from '../summary/features/vocabulary';
import { FORMAT, formatOnly, rankerManifest, topicFacts, writerManifest } from './manifest';

export type OpenNetwork = (onnxPath: string) => Promise<Network>;

/** A model's file cannot be used. The message names the file and the cause. */
export class ModelFileError extends Error {
  constructor(file: string, cause: string) {
    super(`The model file ${file} ${cause}.`);
  }
}

export async function loadRanker(folder: string, openNetwork: OpenNetwork): Promise<Ranker> {
  const { damping } = await readManifest(folder, rankerManifest);
  return {
    damping,
    vocabulary: await readVocabulary(folder),
    words: await openNetwork(join(folder, 'words.onnx')),
    sentences: await openNetwork(join(folder, 'sentences.onnx')),
  };
}

export async function loadWriter(folder: string, openNetwork: OpenNetwork): Promise<Writer> {
  const { reading, search, files } = await readManifest(folder, writerManifest);
  return {
    reading,
    search,
    vocabulary: await readVocabulary(folder),
    topics: 'topics.json' in files ? await loadTopics(folder) : undefined,
    encode: await openNetwork(join(folder, 'encode.onnx')),
    step: await openNetwork(join(folder, 'step.onnx')),
  };
}

export async function loadTopics(folder: string): Promise<TopicModel> {
  const [factsFile, weightsFile] = [join(folder, 'topics.json'), join(folder, 'topics.bin')];
  const facts = parse(factsFile, await readJson(factsFile), topicFacts);
  const bytes = await attempt(weightsFile, readFile(weightsFile));
  expectSize(weightsFile, bytes.length, facts.lemmas.length * facts.bias.length);
  return new TopicModel(facts, new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length));
}

async function readManifest<T extends { files: Record<string, number> }>(
  folder: string,
  schema: z.ZodMiniType<T>,
): Promise<T> {
  const file = join(folder, 'manifest.json');
  const json = await readJson(file);
  const { format } = parse(file, json, formatOnly);
  if (format > FORMAT) {
    throw new ModelFileError(
      file,
      `has format ${format}, and this version reads up to ${FORMAT}: update Salience`,
    );
  }
  const manifest = parse(file, json, schema);
  for (const [name, size] of Object.entries(manifest.files)) {
    const part = join(folder, name);
    expectSize(part, (await attempt(part, stat(part))).size, size);
  }
  return manifest;
}

/** The bundled models have the same words, and indexing them is a good part of a cold start. */
let lastRead: { readonly text: string; readonly vocabulary: Vocabulary } | undefined;

async function readVocabulary(folder: string): Promise<Vocabulary> {
  const file = join(folder, 'vocabulary.txt');
  const text = await attempt(file, readFile(file, 'utf8'));
  if (text !== lastRead?.text) lastRead = { text, vocabulary: new Vocabulary(text.split('\n')) };
  return lastRead.vocabulary;
}

function readJson(file: string): Promise<unknown> {
  return attempt(file, readFile(file, 'utf8').then(JSON.parse));
}

function parse<T>(file: string, json: unknown, schema: z.ZodMiniType<T>): T {
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  throw new ModelFileError(
    file,
    `has a missing or wrong value for "${result.error.issues[0].path.join('.')}"`,
  );
}

function expectSize(file: string, size: number, expected: number): void {
  if (size === expected) return;
  throw new ModelFileError(
    file,
    `is ${size < expected ? 'truncated' : 'damaged'}: it has ${size} bytes, not ${expected}`,
  );
}

async function attempt<T>(file: string, work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new ModelFileError(file, code === 'ENOENT' ? 'is missing' : `cannot be read: ${message}`);
  }
}
