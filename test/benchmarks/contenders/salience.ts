/** The worker's work on the CPU, without its cache. Its argument is the folder of the models. */
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { serialize } from 'node:v8';
import { readDocument } from '../../../server/document/read';
import { loadRanker, loadWriter } from '../../../server/runtime/model-folder';
import { openNetwork } from '../../../server/runtime/network';
import type { Network } from '../../../server/summary/model';
import { rankDocument } from '../../../server/summary/ranking/rank';
import type { Ranking } from '../../../server/summary/summary';
import { writeSummary } from '../../../server/summary/writing/write';
import { describeRanking } from '../../../server/worker/rank-result';
import { checkpointFor, RunningJob } from '../../../server/worker/running-job';
import type { Answer, Request } from '../contender';

export interface Call {
  readonly file: string;
  readonly inputs: Parameters<Network['run']>[0];
}

const MODELS = process.argv[2];
const checkpoint = checkpointFor([new RunningJob(() => undefined)], 'ranking');
let recorded: Call[] | undefined;

async function main(): Promise<void> {
  const ranker = await loadRanker(path.join(MODELS, 'ranker'), openRecordable);
  const writer = await loadWriter(path.join(MODELS, 'writer'), openRecordable);

  const rank = async (request: Request): Promise<Ranking> => {
    const ranking = await rankDocument(readDocument(request.text, request.languageId), ranker, checkpoint);
    describeRanking(ranking, request);
    return ranking;
  };
  const summarize = async (request: Request): Promise<string> => {
    const lines = await writeSummary(await rank(request), writer, 'medium', checkpoint);
    return lines.map(({ text }) => text).join(' ');
  };

  const works: Record<NonNullable<Request['work']>, (request: Request) => Promise<Answer>> = {
    rank: (request) => timed(() => rank(request)),
    summarize: (request) => timed(() => summarize(request)),
    async 'encode-words'(request) {
      const batches = (await callsOf(() => rank(request))).filter(({ file }) => file.endsWith('words.onnx'));
      return timed(async () => {
        for (const { inputs } of batches) await ranker.words.run(inputs);
      });
    },
    record: (request) =>
      timed(async () => {
        const calls = await callsOf(() => summarize(request));
        writeFileSync(request.file!, serialize(calls.map(asPlainData())));
      }),
  };
  for await (const line of createInterface({ input: process.stdin })) {
    const request = JSON.parse(line) as Request;
    console.log(JSON.stringify(await works[request.work!](request)));
  }
}

async function timed(work: () => Promise<unknown>): Promise<Answer> {
  const [start, usage] = [performance.now(), process.cpuUsage()];
  const result = await work();
  const [wallMs, { user, system }] = [performance.now() - start, process.cpuUsage(usage)];
  return { wallMs, cpuMs: (user + system) / 1000, summary: typeof result === 'string' ? result : undefined };
}

async function openRecordable(file: string): Promise<Network> {
  const network = await openNetwork(file, 'cpu');
  return {
    run(inputs) {
      recorded?.push({ file, inputs });
      return network.run(inputs);
    },
  };
}

async function callsOf(work: () => Promise<unknown>): Promise<Call[]> {
  const calls = (recorded = []);
  await work();
  recorded = undefined;
  return calls;
}

/** A tensor that every step shares stays one object, so that it is saved and loaded once. */
function asPlainData(): (call: Call) => Call {
  const plain = new Map<object, Call['inputs'][string]>();
  return ({ file, inputs }) => {
    for (const tensor of Object.values(inputs))
      if (!plain.has(tensor)) plain.set(tensor, { data: tensor.data, dims: tensor.dims });
    const entries = Object.entries(inputs).map(([name, tensor]) => [name, plain.get(tensor)!] as const);
    return { file, inputs: Object.fromEntries(entries) };
  };
}

void main();
