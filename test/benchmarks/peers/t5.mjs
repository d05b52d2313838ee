// t5-small under transformers.js: 8-bit weights, greedy. Its arguments are the peers' folder and a thread count.
import { createRequire } from 'node:module';
import path from 'node:path';
import { performance } from 'node:perf_hooks';
import process from 'node:process';
import { createInterface } from 'node:readline';

const [folder, threads] = process.argv.slice(2);
const { env, pipeline } = createRequire(path.join(folder, 'package.json'))('@huggingface/transformers');
Object.assign(env, { localModelPath: folder, allowRemoteModels: false });

const summarize = await pipeline('summarization', 't5-small', {
  dtype: 'q8',
  session_options: {
    intraOpNumThreads: Number(threads),
    interOpNumThreads: 1,
    extra: { session: { intra_op: { allow_spinning: '0' } } },
  },
});

for await (const line of createInterface({ input: process.stdin })) {
  const { text, summary } = JSON.parse(line);
  const tokens = summarize.tokenizer.encode(summary).length;
  const [start, usage] = [performance.now(), process.cpuUsage()];
  const [{ summary_text }] = await summarize(text, { min_new_tokens: tokens, max_new_tokens: tokens });
  const [wallMs, { user, system }] = [performance.now() - start, process.cpuUsage(usage)];
  process.stdout.write(
    `${JSON.stringify({ wallMs, cpuMs: (user + system) / 1000, summary: summary_text })}\n`,
  );
}
