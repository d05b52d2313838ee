#!/usr/bin/env node
import { Command, InvalidArgumentError, Option } from 'commander';
import { description, version } from '../../package.json';
import { WorkerClient } from '../worker/client';
import { formatDeviceReport } from '../worker/device-report';
import type { DeviceSetting } from '../worker/devices';
import { writerFolderOf } from '../worker/writers';
import { download } from './download';
import { summarizeFiles, type SummarizeOptions } from './summarize';
import { printError } from './terminal';

const deviceOption = new Option('--device <device>', 'where the models run')
  .choices(['auto', 'cpu', 'gpu'])
  .default('auto');
const writerOption = new Option(
  '--writer <writer>',
  "bundled, a model's folder, or its name on Hugging Face",
).default('bundled');

const program = new Command('salience').description(description).version(version);

program
  .command('summarize')
  .description('print the summary and key sentences of each file')
  .argument('<file...>', 'the files to summarize, or - for standard input')
  .option('--json', 'print one line of JSON for each file')
  .option('--language <id>', "a VS Code language id, such as markdown (default: by the file's name)")
  .addOption(
    new Option('--length <length>', 'how long a summary')
      .choices(['short', 'medium', 'long'])
      .default('medium'),
  )
  .option('--key-sentences <count>', "how many to list (default: 3 to 12, by the file's length)", parseCount)
  .option('--focus <words>', 'favour the sentences about these words')
  .option(
    '--encoding <name>',
    "the files' encoding, such as utf-16le or windows-1252",
    parseEncoding,
    'utf-8',
  )
  .addOption(deviceOption)
  .addOption(writerOption)
  .action(async (files: string[], options: SummarizeOptions) => {
    if (!(await summarizeFiles(files, options))) process.exitCode = 1;
  });

program
  .command('download')
  .description('download a pretrained writer from Hugging Face, without asking')
  .argument('<name>', "the model's name, as owner/model")
  .action(async (name: string) => console.log(await download(name)));

program
  .command('devices')
  .description('time the models on every provider, and remember the result for --device auto')
  .option('--json', 'print the report as JSON')
  .addOption(deviceOption)
  .addOption(writerOption)
  .action(async ({ json, device, writer }: { json?: boolean; device: DeviceSetting; writer: string }) => {
    const client = new WorkerClient({ device, writerFolder: writerFolderOf(writer) });
    const report = await client.diagnose().finally(() => client.dispose());
    console.log(json ? JSON.stringify(report) : formatDeviceReport(report));
  });

program
  .command('serve')
  .description('run the language server')
  .requiredOption('--stdio', 'talk over standard input and output')
  .option('--clientProcessId <pid>', 'exit when this process does')
  .action(async () => {
    // Imported here so that the other commands do not pay for starting the LSP library.
    const { serve } = await import('../lsp/serve');
    serve();
  });

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` closes the pipe when it has had enough.
  if (error.code !== 'EPIPE') fail(error);
  process.exit();
});

program.parseAsync().catch(fail);

function fail(error: Error): void {
  printError(error.message);
  process.exitCode = 1;
}

function parseCount(value: string): number {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(value);
}

function parseEncoding(name: string): string {
  try {
    return new TextDecoder(name).encoding;
  } catch {
    throw new InvalidArgumentError(
      'No encoding has that name. Try utf-8, utf-16le, windows-1252 or shift_jis.',
    );
  }
}
