/** The command line, installed outside the checkout. */
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { ROOT, sandbox, writeInto } from '../server/harness/sandbox';
import { PROPOSAL } from '../server/harness/texts';

// npm hands its settings down to scripts, and a user's project would not have ours.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_config_(onnx|local_prefix)/i.test(name)),
);
const run = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

function summaryAfterInstalling(folder: string, dependency: string) {
  const project = path.join(folder, 'project');
  mkdirSync(project);
  writeInto(project, 'package.json', '{}');
  writeInto(project, 'plan.md', PROPOSAL);
  run(project, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', dependency);
  return run(project, path.join(project, 'node_modules/.bin/salience'), 'summarize', 'plan.md');
}

it("summarizes a file after installing from npm pack's tarball", () => {
  const folder = sandbox();
  const tarball = run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', folder).trim();
  expect(summaryAfterInstalling(folder, path.join(folder, tarball))).toMatch(/^Summary\n +• .*queue/m);
});

it('summarizes a file after installing from a git URL', () => {
  const folder = sandbox();
  const repository = path.join(folder, 'repository');
  const files = run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files.filter((file) => file && existsSync(path.join(ROOT, file))))
    cpSync(path.join(ROOT, file), path.join(repository, file));
  run(repository, 'git', 'init');
  run(repository, 'git', 'add', '.');
  run(repository, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.org', 'commit', '-m', 'All');

  expect(summaryAfterInstalling(folder, `git+${pathToFileURL(repository).href}`)).toMatch(
    /^Summary\n +• .*queue/m,
  );
});
