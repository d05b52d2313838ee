/** The one editor that all features' tests share, and the steps that most of them take. */
import { readFileSync } from 'node:fs';
import type { Frame } from 'playwright-core';
import { expect } from 'vitest';
import { PROPOSAL } from '../../server/harness/texts';
import { SAMPLE_FILE } from './code-server';
import { Editor, PATIENCE_MS } from './editor';
import { notifications, paintedText, statusItem, viewWith } from './screen';

export const editor = new Editor();

export const SAMPLE = readFileSync(SAMPLE_FILE, 'utf8');
export const PROPOSAL_SENTENCES = PROPOSAL.split('\n').filter((line) => line.endsWith('.'));
const LEVELS = ['keySentenceBackground', 'strongSentenceBackground', 'notableSentenceBackground'];

export function eventually<Value>(read: () => Value | Promise<Value>): ReturnType<typeof expect.poll<Value>> {
  return expect.poll(read, { timeout: PATIENCE_MS, interval: 100 }) as ReturnType<typeof expect.poll<Value>>;
}

export function withoutBlanks(...texts: string[]): string {
  return texts.join('').replace(/\s/g, '');
}

export const keyText = (): Promise<string> => paintedText(editor.page, 'keySentenceBackground');
export const highlightedText = (): Promise<string> => paintedText(editor.page, ...LEVELS);
export const litText = (): Promise<string> => paintedText(editor.page, 'sourceBackground');

export async function statusText(): Promise<string> {
  return (await statusItem(editor.page).allInnerTexts()).join('').trim();
}

/** The Summary view, once it shows up-to-date results for the file. */
export async function settledPanel(name: string): Promise<Frame> {
  await eventually(statusText).toMatch(/Ready|Focus Mode/);
  const panel = await viewWith(editor.page, `:is(h1, .activity):has-text("${name}")`);
  await panel.locator('.activity', { hasText: /\d sentence/ }).waitFor();
  return panel;
}

/** Every test names a file of its own, so that none inherits another's state. */
export async function summarize(name: string, text = PROPOSAL): Promise<Frame> {
  await editor.open(name, text);
  await editor.command('salience.summarizeCurrentFile');
  return settledPanel(name);
}

export const keySentences = (panel: Frame): Promise<string[]> =>
  panel.locator('.key-sentences .text').allInnerTexts();
export const summaryLines = (panel: Frame): Promise<string[]> =>
  panel.locator('.summary .text').allInnerTexts();

/** From the list, which it leaves open: a toast may be gone before a busy machine has read it. */
export async function shownNotifications(): Promise<string[]> {
  await editor.command('notifications.showList');
  return notifications(editor.page).allInnerTexts();
}

/** With the server held still, whatever happens on screen is the extension's own doing. */
export async function whileServerIsStopped(action: () => Promise<void>): Promise<void> {
  const [server] = await editor.serverProcessIds();
  process.kill(server, 'SIGSTOP');
  await action().finally(() => process.kill(server, 'SIGCONT'));
}

export function textAfterCursor(): Promise<string> {
  return editor.run(({ window }) => {
    const { document, selection } = window.activeTextEditor!;
    return document.getText().slice(document.offsetAt(selection.active));
  });
}

/** Selects from the start of `from` to the end of `to`; without `to`, only moves the cursor. */
export function select(from: string, to?: string): Promise<void> {
  return editor.run(
    async ({ commands, window, Selection }, { from, to }) => {
      const active = await window.showTextDocument(window.activeTextEditor!.document);
      const text = active.document.getText();
      const start = text.indexOf(from);
      const end = to ? text.indexOf(to) + to.length : start;
      active.selection = new Selection(active.document.positionAt(start), active.document.positionAt(end));
      active.revealRange(active.selection);
      // Neither can be awaited, but messages to the window stay in order.
      await commands.executeCommand('noop');
    },
    { from, to },
  );
}

/** The Markdown of the hovers at a text of the active editor. */
export function hoverAt(text: string): Promise<string> {
  return editor.run(async ({ window, commands }, text) => {
    const { document } = window.activeTextEditor!;
    const position = document.positionAt(document.getText().indexOf(text) + 1);
    const hovers = await commands.executeCommand<{ contents: { value: string }[] }[]>(
      'vscode.executeHoverProvider',
      document.uri,
      position,
    );
    return hovers.flatMap(({ contents }) => contents.map(({ value }) => value)).join('\n');
  }, text);
}

/** Runs `action` with a server whose environment, inherited from the extension host, has these variables too. */
export async function withServerEnvironment(
  variables: NodeJS.ProcessEnv,
  action: () => Promise<void>,
): Promise<void> {
  const former = await editor.run(() => ({ ...process.env }));
  const restartIn = async (environment: NodeJS.ProcessEnv): Promise<void> => {
    await editor.run((_, environment) => {
      for (const name of Object.keys(process.env)) if (!(name in environment)) delete process.env[name];
      Object.assign(process.env, environment);
    }, environment);
    await editor.command('salience.restartServer');
  };
  await restartIn({ ...former, ...variables });
  await action().finally(() => restartIn(former));
}

export function askTool(input: object): Promise<string> {
  return editor.run(async ({ lm }, input) => {
    const { content } = await lm.invokeTool('salience_summarizeFile', {
      input,
      toolInvocationToken: undefined,
    });
    return (content as { value: string }[]).map(({ value }) => value).join('');
  }, input);
}
