/** Opens a file in VS Code with the extension loaded. With no editor on PATH, prints its summary. */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { DIST, ROOT } from './paths';

const EDITORS = ['code', 'code-insiders', 'codium'];
const IS_WINDOWS = process.platform === 'win32';

// npm runs scripts in the project's root, and keeps the folder that it was called from in INIT_CWD.
const file = process.argv[2]
  ? path.resolve(process.env.INIT_CWD ?? '.', process.argv[2])
  : path.join(ROOT, 'extension', 'media', 'sample.md');
const editor = EDITORS.find(isOnPath);

if (!existsSync(file)) {
  console.error(`There is no file ${file}.`);
  process.exitCode = 1;
} else {
  process.exitCode = (editor ? openIn(editor) : printSummary()) ?? 1;
}

function openIn(editor: string): number | null {
  console.log('Opening VS Code. Press F1 there and run "Salience: Summarize Current File".');
  const args = ['--new-window', `--extensionDevelopmentPath=${ROOT}`, file];
  // On Windows the editor's command is a batch file, which only a shell can start.
  const quoted = IS_WINDOWS ? args.map((arg) => `"${arg}"`) : args;
  return spawnSync(editor, quoted, { stdio: 'inherit', shell: IS_WINDOWS }).status;
}

function printSummary(): number | null {
  console.log('VS Code is not on PATH, so here is the summary in the terminal.\n');
  return spawnSync(process.execPath, [path.join(DIST, 'cli.js'), 'summarize', file], { stdio: 'inherit' })
    .status;
}

function isOnPath(command: string): boolean {
  const name = IS_WINDOWS ? `${command}.cmd` : command;
  return (process.env.PATH ?? '').split(path.delimiter).some((folder) => existsSync(path.join(folder, name)));
}
