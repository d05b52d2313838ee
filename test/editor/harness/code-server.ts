import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';

export const ROOT = path.resolve(__dirname, '../../..');
export const SAMPLE_FILE = path.join(ROOT, 'extension/media/sample.md');
const PREFIX = process.env.CODE_SERVER_PREFIX ?? path.join(ROOT, '.cache/code-server');

const QUIET_SETTINGS = {
  'chat.disableAIFeatures': true,
  'editor.minimap.enabled': false,
  'editor.occurrencesHighlight': 'off',
  'editor.quickSuggestions': { other: false },
  'editor.stickyScroll.enabled': false,
  'extensions.ignoreRecommendations': true,
  'files.autoSave': 'off',
  'git.enabled': false,
  'security.workspace.trust.banner': 'never',
  'security.workspace.trust.startupPrompt': 'never',
  'telemetry.telemetryLevel': 'off',
  'workbench.editor.enablePreview': false,
  'workbench.reduceMotion': 'on',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
};

export interface CodeServer {
  readonly url: string;
  readonly driverSocket: string;
  stop(): Promise<void>;
}

/** Starts VS Code's server with the packaged extension installed, and all its state under `home`. */
export async function startCodeServer(
  home: string,
  trust: 'trusted' | 'untrusted',
  vsix: string,
): Promise<CodeServer> {
  if (!existsSync(PREFIX))
    throw new Error(`code-server is not in ${PREFIX}; .ci/run shows how to install it.`);
  if (!existsSync(vsix)) throw new Error(`There is no ${vsix}; \`npm run package\` makes it.`);
  const inHome = (name: string): string => path.join(home, name);
  mkdirSync(inHome('data/User'), { recursive: true });
  writeFileSync(inHome('data/User/settings.json'), JSON.stringify(QUIET_SETTINGS));
  // An extension that is already in the folder is taken up by the first installation.
  cpSync(path.join(__dirname, 'driver'), inHome('extensions/salience-tests.driver-0.0.0'), {
    recursive: true,
  });

  const driverSocket = inHome('driver.sock');
  const env = {
    ...process.env,
    EXTENSIONS_GALLERY: '{}',
    XDG_CACHE_HOME: inHome('cache'),
    XDG_DATA_HOME: inHome('share'),
    SALIENCE_DRIVER_SOCKET: driverSocket,
  };
  // Its own launcher would take whichever Node is on PATH.
  const node = path.join(PREFIX, 'bin/node');
  const common = [
    path.join(PREFIX, 'share/code-server/out/node/entry.js'),
    `--user-data-dir=${inHome('data')}`,
    `--extensions-dir=${inHome('extensions')}`,
    `--config=${inHome('config.yaml')}`,
  ];
  execFileSync(node, [...common, '--install-extension', vsix], { env, stdio: 'pipe' });

  const disabled = [
    'telemetry',
    'update-check',
    'getting-started-override',
    'proxy',
    ...(trust === 'trusted' ? ['workspace-trust'] : []),
  ];
  const flags = [
    '--bind-addr=127.0.0.1:0',
    '--auth=none',
    '--ignore-last-opened',
    ...disabled.map((name) => `--disable-${name}`),
  ];
  const child = spawn(node, [...common, ...flags], {
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  return { url: await addressOf(child), driverSocket, stop: () => stopGroup(child) };
}

function addressOf(child: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    child.once('exit', (code) => reject(new Error(`code-server exited with status ${code}.`)));
    createInterface(child.stdout!).on('line', (line) => {
      const address = /listening on (http:\S+)/.exec(line);
      if (address) resolve(address[1]);
    });
  });
}

async function stopGroup(child: ChildProcess): Promise<void> {
  const exited = once(child, 'exit');
  process.kill(-child.pid!, 'SIGKILL');
  await exited;
}
