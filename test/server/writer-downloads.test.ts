import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, it, vi } from 'vitest';
import * as lsp from 'vscode-languageserver/node';
import { CLI, jsonLines, startSalience, type Outcome } from './harness/command-line';
import { BROKEN_MODEL, keptWriterFiles, MODEL, startHub } from './harness/hub';
import { startLanguageServer } from './harness/language-server';
import { sandbox, writeInto } from './harness/sandbox';
import { PROPOSAL } from './harness/texts';

const run = (...args: string[]): Promise<Outcome> => startSalience(args).outcome;
const proposal = (): string => writeInto(sandbox(), 'a.md', PROPOSAL);

describe('salience download', () => {
  it('fetches only the files that are needed, and only once', async () => {
    sandbox();
    const hub = await startHub();
    const { status, stdout } = await run('download', MODEL);

    expect({ status, stdout }).toEqual({
      status: 0,
      stdout: `${process.env.XDG_CACHE_HOME}/salience/writers/${MODEL}\n`,
    });
    expect(keptWriterFiles().flatMap((file) => file.match(/\w+\.\w+$/) ?? [])).toEqual([
      'config.json',
      'decoder_model_merged_quantized.onnx',
      'encoder_model_quantized.onnx',
      'tokenizer.json',
      'tokenizer_config.json',
    ]);
    hub.requests.length = 0;
    expect((await run('download', MODEL)).status).toBe(0);
    expect(hub.requests).toEqual([]);
  });

  it.each([
    ['disconnects', 'The connection was lost'],
    ['corrupts', 'decoder_model_merged_quantized.onnx arrived damaged'],
  ] as const)('keeps nothing if the hub %s', async (fault, message) => {
    sandbox();
    (await startHub()).fault = fault;

    expect(await run('download', MODEL)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(message),
    });
    expect(keptWriterFiles()).toEqual([]);
  });

  it('keeps nothing after Ctrl+C', async () => {
    sandbox();
    const hub = Object.assign(await startHub(), { fault: 'stalls' });
    const { process: child, outcome } = startSalience(['download', MODEL]);
    await hub.faulted;
    expect(keptWriterFiles()).not.toEqual([]);
    child.kill('SIGINT');
    await outcome;

    expect(child.signalCode).toBe('SIGINT');
    expect(keptWriterFiles()).toEqual([]);
  });

  it.each([
    ['acme/other', 'has no public acme/other'],
    ['../outside', "is not a model's name"],
    [MODEL, 'has no ONNX graphs'],
  ])('says why %s is no writer', async (name, message) => {
    sandbox();
    await startHub(Object.fromEntries(Object.entries(BROKEN_MODEL).filter(([file]) => !file.includes('/'))));

    expect(await run('download', name)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(message),
    });
    expect(keptWriterFiles()).toEqual([]);
  });
});

describe('salience summarize --writer NAME', () => {
  it("downloads nothing for a script, which gets the bundled writer's summary and a failure", async () => {
    const hub = await startHub();
    const outcome = await run('summarize', '--json', '--writer', MODEL, proposal());
    const [{ summary, writer, notices }] = jsonLines(outcome);

    expect(hub.requests).toEqual([]);
    expect(outcome).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`salience download ${MODEL}`),
    });
    expect(summary).not.toEqual([]);
    expect({ writer, notices }).toEqual({
      writer: 'bundled',
      notices: [expect.stringContaining('It has not been downloaded, and there is no such folder.')],
    });
  });

  // util-linux's `script` lends the command a terminal.
  it.runIf(spawnSync('script', ['--version']).status === 0).each([
    ['', false],
    ['y', true],
  ])('asks a person first, and on the answer “%s” downloads: %s', async (answer, isDownloaded) => {
    await startHub();
    const command = [process.execPath, CLI, 'summarize', '--writer', MODEL, proposal()].map(
      (part) => `'${part}'`,
    );
    const terminal = spawn('script', ['--quiet', '--command', command.join(' '), '/dev/null']);
    let shown = '';
    terminal.stdout.on('data', (text: Buffer) => (shown += text.toString()));
    await vi.waitFor(() => expect(shown).toContain(`Download ${MODEL} (3 MB)`), 60_000);
    expect(keptWriterFiles()).toEqual([]);
    terminal.stdin.write(`${answer}\n`);
    await once(terminal, 'close');

    expect(keptWriterFiles().includes(MODEL)).toBe(isDownloaded);
    expect(shown).toContain('Key sentences');
    expect(shown).toMatch(isDownloaded ? /cannot be loaded/ : /has not been downloaded/);
  });
});

describe('the language server', () => {
  it('starts no download for a setting, and lists a writer once it was asked to download it', async () => {
    const hub = await startHub();
    const server = await startLanguageServer({ writer: MODEL });
    const textDocument = await server.open('file:///a.md', PROPOSAL);
    const { writerFailure } = await server.request('salience/summarize', { textDocument });
    expect(writerFailure).toContain('It has not been downloaded, and there is no such folder.');
    expect(await server.request('salience/listWriters', {})).not.toContainEqual(
      expect.objectContaining({ name: MODEL }),
    );
    expect(hub.requests).toEqual([]);

    expect(await server.request('salience/offerDownload', { name: MODEL })).toMatchObject({
      megabytes: 3,
      from: hub.address,
    });
    expect(keptWriterFiles()).toEqual([]);
    await server.request('salience/downloadWriter', { name: MODEL });
    expect(await server.request('salience/listWriters', {})).toContainEqual({
      name: MODEL,
      isDownloaded: true,
    });
  });

  it('keeps nothing of a download that is cancelled', async () => {
    const hub = Object.assign(await startHub(), { fault: 'stalls' });
    const server = await startLanguageServer();
    const cancellation = new lsp.CancellationTokenSource();
    const download = server.request('salience/downloadWriter', { name: MODEL }, cancellation.token);
    await hub.faulted;
    cancellation.cancel();

    await expect(download).rejects.toMatchObject({ code: lsp.LSPErrorCodes.RequestCancelled });
    expect(keptWriterFiles()).toEqual([]);
  });

  it('keeps nothing of a download when its editor goes away', async () => {
    const hub = Object.assign(await startHub(), { fault: 'stalls' });
    const server = await startLanguageServer();
    server.request('salience/downloadWriter', { name: MODEL }).catch(() => undefined);
    await hub.faulted;
    server.process.stdin!.end();
    await once(server.process, 'exit');

    expect(keptWriterFiles()).toEqual([]);
  });
});
