// Installs the dependencies if they are missing or out of date, then builds. It needs only Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import process from 'node:process';
import { fileURLToPath, URL } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
if (!isInstalled()) {
  process.stderr.write('Installing dependencies. This takes a minute or two, once.\n');
  run('npm ci --include=dev --no-audit --no-fund');
}
run('npm run --silent build');

/** npm records what it installed in node_modules/.package-lock.json. Optional packages vary by platform. */
function isInstalled() {
  const record = 'node_modules/.package-lock.json';
  if (!existsSync(record)) return false;
  const installed = packagesOf(record);
  return Object.entries(packagesOf('package-lock.json')).every(
    ([folder, wanted]) => folder === '' || wanted.optional || installed[folder]?.version === wanted.version,
  );
}

/** @param {string} lockfile */
function packagesOf(lockfile) {
  return JSON.parse(readFileSync(lockfile, 'utf8')).packages;
}

/** @param {string} command */
function run(command) {
  // On Windows npm is a batch file, which only a shell can start.
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}
