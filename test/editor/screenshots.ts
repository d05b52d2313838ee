/** Regenerates docs/images/ from the packaged extension in the real editor. */
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Frame } from 'playwright-core';
import { ROOT, SAMPLE_FILE } from './harness/code-server';
import { Editor } from './harness/editor';
import { editorLine, hover, statusItem, viewWith } from './harness/screen';

const DOCUMENT = 'offline-sync.md';
const SIDE_BAR_RIGHT_EDGE = 470;
const editor = new Editor();

async function capture(name: string): Promise<void> {
  // Painting has no event to wait for.
  await editor.page.waitForTimeout(1500);
  await editor.page.screenshot({ path: path.join(ROOT, 'docs/images', `${name}.png`) });
}

async function setTheme(panel: Frame, theme: string, className: string): Promise<void> {
  await editor.configure('workbench.colorTheme', theme);
  await panel.locator(`body.${className}`).waitFor();
}

async function widenSideBar(): Promise<void> {
  const { mouse } = editor.page;
  const { x, width } = (await editor.page.locator('.part.sidebar').boundingBox())!;
  await mouse.move(x + width, 400);
  await mouse.down();
  await mouse.move(SIDE_BAR_RIGHT_EDGE, 400, { steps: 4 });
  await mouse.up();
}

async function takeScreenshots(): Promise<void> {
  const { page } = editor;
  await editor.configure('breadcrumbs.enabled', false);
  await editor.open(DOCUMENT);
  await editor.command('salience.summarizeCurrentFile');
  const panel = await viewWith(page, '.summary');
  await statusItem(page).getByText('Ready').waitFor();
  await widenSideBar();
  await setTheme(panel, 'Dark Modern', 'vscode-dark');
  // Past the front matter.
  await editor.run(({ window, Range, TextEditorRevealType }) =>
    window.activeTextEditor!.revealRange(new Range(5, 0, 5, 0), TextEditorRevealType.AtTop),
  );
  await panel.locator('.summary .row').first().hover();
  await capture('summary');

  await setTheme(panel, 'Light Modern', 'vscode-light');
  for (const name of ['Summary', 'Topics', 'Key Sentences'])
    await panel.locator('summary', { hasText: name }).click();
  await editorLine(page, 'This document proposes').hover({ position: { x: 120, y: 8 } });
  await hover(page).getByText('Closest sentences').waitFor();
  await capture('hover-and-graph');

  await setTheme(panel, 'Dark Modern', 'vscode-dark');
  for (const name of ['Sentence Graph', 'Sections'])
    await panel.locator('summary', { hasText: name }).click();
  await editor.command('salience.toggleFocusMode');
  await panel.locator('.outline .text').nth(4).waitFor();
  await page.mouse.move(0, 0);
  await capture('focus-mode');
}

editor
  .start({
    trust: 'trusted',
    files: { [DOCUMENT]: readFileSync(SAMPLE_FILE, 'utf8') },
    viewport: { width: 1280, height: 800 },
    deviceScaleFactor: 1.5,
  })
  .then(takeScreenshots)
  .finally(() => editor.stop())
  .catch((error: Error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
