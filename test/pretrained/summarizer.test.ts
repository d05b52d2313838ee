import { cpSync, readdirSync, readFileSync, statSync, truncateSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { writeRuntime } from '../../scripts/onnx-runtime';
import type { Draft } from '../../server/protocol';
import type { Progress } from '../../server/worker/jobs';
import { startClient } from '../server/harness/client';
import { jsonLines, salience, startSalience } from '../server/harness/command-line';
import { MODEL, startHub } from '../server/harness/hub';
import { startLanguageServer } from '../server/harness/language-server';
import { ROOT, sandbox, writeInto } from '../server/harness/sandbox';
import { book, PROPOSAL } from '../server/harness/texts';
import { MISLEADING, T5 } from './t5';

const SUMMARIZE = ['summarize', '--json', '--device', 'cpu', '--language', 'markdown'];
const request = { text: PROPOSAL, languageId: 'markdown', length: 'short' } as const;

describe('the command line', () => {
  it('downloads a writer, and then writes linked and checked lines without the hub', async () => {
    const folder = sandbox();
    const names = readdirSync(T5, { recursive: true, encoding: 'utf8' });
    const files = names.filter((name) => statSync(path.join(T5, name)).isFile());
    const hub = await startHub(
      Object.fromEntries(files.map((name) => [name, readFileSync(path.join(T5, name))])),
    );
    expect((await startSalience(['download', MODEL]).outcome).status).toBe(0);
    hub.requests.length = 0;

    const texts = [PROPOSAL, book(120_000), MISLEADING, 'The door is locked.'];
    const paths = texts.map((text, index) => writeInto(folder, `${index}.md`, text));
    const outcome = await startSalience([...SUMMARIZE, '--writer', MODEL, ...paths]).outcome;
    const [proposal, long, misleading, short] = jsonLines(outcome);

    expect(outcome).toMatchObject({ status: 0, stderr: '' });
    expect(hub.requests).toEqual([]);
    expect([proposal.writer, long.writer]).toEqual([MODEL, MODEL]);
    const copied = proposal.summary.filter(({ text }) => PROPOSAL.includes(text));
    expect(copied).not.toEqual([]);
    for (const { text, sources, unsupported } of copied) {
      expect(proposal.sentences[sources[0]].text).toContain(text);
      expect(unsupported).toBeUndefined();
    }
    // t5-small's own window ends within the first 50 sentences.
    expect(Math.max(...long.summary.flatMap(({ sources }) => sources))).toBeGreaterThan(50);
    expect(misleading.summary).toContainEqual(expect.objectContaining({ unsupported: expect.any(String) }));
    expect(short.summary).toEqual([{ text: 'The door is locked.', sources: [0], quoted: true }]);
  });

  it("gives the bundled writer's summary when a graph is truncated", () => {
    const writer = path.join(sandbox(), 'writer');
    cpSync(T5, writer, { recursive: true });
    truncateSync(path.join(writer, 'onnx/decoder_model_merged.onnx'), 1000);
    const outcome = salience([...SUMMARIZE, '--writer', writer, '-'], { input: PROPOSAL });

    expect(outcome).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/cannot be loaded.*decoder_model/),
    });
    expect(jsonLines(outcome)[0].summary).toEqual(
      jsonLines(salience([...SUMMARIZE, '-'], { input: PROPOSAL }))[0].summary,
    );
  });

  it("runs a writer on the universal package's WebAssembly, without node_modules", async () => {
    const installFolder = sandbox();
    for (const part of [
      'dist/cli.js',
      'dist/worker.js',
      'dist/transformers.js',
      'models/ranker',
      'models/writer',
    ])
      cpSync(path.join(ROOT, part), path.join(installFolder, part), { recursive: true });
    await writeRuntime('universal', path.join(installFolder, 'dist'));
    const flags = [...SUMMARIZE, '--length', 'short', '--writer', T5, '-'];
    const [{ writer, notices, summary }] = jsonLines(salience(flags, { input: PROPOSAL, installFolder }));

    expect({ writer, notices }).toEqual({ writer: T5, notices: [] });
    expect(summary[0].text).toMatch(/job queue/);
  });
});

describe('the language server', () => {
  it('streams drafts, and flags a line in summaries, hovers and digests', async () => {
    const server = await startLanguageServer({ writer: T5 });
    const textDocument = await server.open('file:///a.md', MISLEADING);
    const { lines, writer } = await server.request('salience/summarize', {
      textDocument,
      workDoneToken: 'mine',
    } as never);
    const drafts = server.notifications.filter(({ method }) => method === 'salience/draft');
    const flagged = lines.find(({ unsupported }) => unsupported)!;
    const before = MISLEADING.slice(0, flagged.sources[0].start).split('\n');
    const hover = await server.hover(textDocument.uri, before.length - 1, before.at(-1)!.length + 1);
    const digest = await server.request('salience/digest', { text: MISLEADING, languageId: 'markdown' });

    expect(writer).toBe(T5);
    expect(drafts.map(({ params }) => (params as Draft).workDoneToken)).toContain('mine');
    expect(hover?.contents.value).toContain('unsupported');
    expect(digest.summary.map(({ unsupported }) => unsupported)).toContain(flagged.unsupported);
  });
});

describe('the worker', () => {
  it('stops the writer on request, and outlives its death', async () => {
    sandbox();
    const { client, children } = startClient({ device: 'cpu', writerFolder: T5 });
    const cancellation = new AbortController();
    const cancelOnDraft = ({ draft }: Progress): void => draft && cancellation.abort();
    await expect(
      client.write(request, { signal: cancellation.signal, onProgress: cancelOnDraft }),
    ).rejects.toThrow();
    const ranker = children[0];

    const killOnDraft = ({ draft }: Progress): void => void (draft && children.at(-1)!.kill('SIGKILL'));
    const { lines, writerFailure } = await client.write(request, { onProgress: killOnDraft });
    expect(writerFailure).toMatch(/could not be used.*SIGKILL/);
    expect(lines).not.toEqual([]);
    expect(ranker.signalCode).toBeNull();
    expect((await client.write(request)).writer).toBe(T5);
  });
});
