import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request, type IncomingMessage } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Browser, type Page } from 'playwright-core';
import type * as vscode from 'vscode';
import { type Target, targetOfThisMachine } from '../../../scripts/onnx-runtime';
import { vsixOf } from '../../../scripts/paths';
import { startCodeServer, type CodeServer } from './code-server';

/** Only a failing test waits this long; a busy machine can take most of it. */
export const PATIENCE_MS = 60_000;

export interface EditorOptions {
  readonly trust: 'trusted' | 'untrusted';
  readonly target?: Target;
  readonly files?: Readonly<Record<string, string>>;
  readonly viewport?: { readonly width: number; readonly height: number };
  readonly deviceScaleFactor?: number;
}

/** A real VS Code in a real browser, with the packaged extension, on a workspace of its own. */
export class Editor {
  page!: Page;
  private home!: string;
  private server: CodeServer | undefined;
  private browser: Browser | undefined;

  async start({
    trust,
    target = targetOfThisMachine(),
    files = {},
    viewport = { width: 1280, height: 900 },
    deviceScaleFactor,
  }: EditorOptions): Promise<void> {
    this.home = mkdtempSync(path.join(tmpdir(), 'salience-editor-'));
    for (const [name, content] of Object.entries(files)) this.write(name, content);
    this.server = await startCodeServer(this.home, trust, vsixOf(target));
    const executablePath =
      process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
    this.browser = await chromium.launch({ executablePath });
    this.page = await this.browser.newPage({
      viewport,
      deviceScaleFactor,
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    this.page.setDefaultTimeout(PATIENCE_MS);
    await this.page.goto(`${this.server.url}?folder=${encodeURIComponent(this.pathOf(''))}`);
    await this.untilActive();
  }

  async stop(): Promise<void> {
    await this.browser?.close();
    await this.server?.stop();
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  async reload(): Promise<void> {
    const extensionHost = await this.run(() => process.pid);
    await this.palette('Developer: Reload Window');
    await this.untilActive(extensionHost);
  }

  pathOf(name: string): string {
    return path.join(this.home, 'docs', name);
  }

  write(name: string, content: string | Uint8Array): void {
    mkdirSync(path.dirname(this.pathOf(name)), { recursive: true });
    writeFileSync(this.pathOf(name), content);
  }

  /** Runs `action` in the extension host. It is sent as source text, so it can use nothing around it. */
  async run<Result, Argument = undefined>(
    action: (api: typeof vscode, argument: Argument) => Result,
    argument?: Argument,
  ): Promise<Awaited<Result>> {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request({ socketPath: this.server!.driverSocket, method: 'POST', agent: false }, resolve)
        .on('error', reject)
        .end(JSON.stringify({ source: String(action), argument }));
    });
    const { value, error } = (await json(response)) as { value: Awaited<Result>; error?: string };
    if (error) throw new Error(error);
    return value;
  }

  /** Runs a command by its id, to its end. */
  command(id: string): Promise<void> {
    return this.run(async ({ commands }, id) => void (await commands.executeCommand(id)), id);
  }

  /** Starts a command as a user does. */
  async palette(title: string): Promise<void> {
    await this.command('workbench.action.showCommands');
    await this.page.locator('.quick-input-box input').fill(`>${title}`);
    await this.page.locator('.quick-input-list').getByText(title, { exact: true }).click();
  }

  /** Shows a file, which is first written if there is `content`. */
  async open(name: string, content?: string): Promise<void> {
    if (content !== undefined) this.write(name, content);
    await this.run(
      async ({ window, Uri }, file) => void (await window.showTextDocument(Uri.file(file))),
      this.pathOf(name),
    );
  }

  /** Sets a user setting; without a value, resets it. */
  configure(name: string, value?: unknown): Promise<void> {
    return this.run(
      ({ workspace }, { name, value }) => workspace.getConfiguration().update(name, value, true),
      { name, value },
    );
  }

  installFolder(): Promise<string> {
    return this.run(({ extensions }) => extensions.getExtension('salience.salience')!.extensionPath);
  }

  /** The language servers that the extension has running. */
  async serverProcessIds(): Promise<number[]> {
    const parent = await this.run(() => process.pid);
    return execFileSync('ps', ['-ww', '-eo', 'pid=,ppid=,args='], { encoding: 'utf8' })
      .split('\n')
      .map((line) => line.trim().split(/\s+/))
      .filter(
        ([, ppid, ...command]) =>
          Number(ppid) === parent && /salience.*dist\/server\.js/.test(command.join(' ')),
      )
      .map(([pid]) => Number(pid));
  }

  private async untilActive(formerExtensionHost?: number): Promise<void> {
    const isActive = (): Promise<boolean> =>
      this.run(
        ({ extensions }, former) =>
          process.pid !== former && extensions.getExtension('salience.salience')!.isActive,
        formerExtensionHost,
      );
    for (
      const deadline = Date.now() + 2 * PATIENCE_MS;
      !(await isActive().catch(() => false));
      await sleep(250)
    ) {
      if (Date.now() > deadline) throw new Error('The extension did not activate.');
    }
  }
}
