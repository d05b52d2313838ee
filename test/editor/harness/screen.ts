/** Reads what a user sees. All knowledge of VS Code's own DOM is here. */
import type { Frame, Locator, Page } from 'playwright-core';
import { setTimeout as sleep } from 'node:timers/promises';
import { PATIENCE_MS } from './editor';

export function statusItem(page: Page): Locator {
  return page.locator('[id="salience.salience.status"]');
}

export function notificationList(page: Page): Locator {
  return page.locator('.notifications-center');
}

export function notifications(page: Page): Locator {
  return notificationList(page).locator('.notification-list-item-message');
}

export function dialog(page: Page): Locator {
  return page.locator('.monaco-dialog-box');
}

export function quickPickItem(page: Page, text: string): Locator {
  return page.locator('.quick-input-list .monaco-list-row', { hasText: text });
}

export function hover(page: Page): Locator {
  return page.locator('.monaco-editor .monaco-hover:visible');
}

export function editorLine(page: Page, text: string): Locator {
  return page.locator('.editor-instance .view-line', { hasText: text }).first();
}

export async function clickMenuItem(page: Page, label: string): Promise<void> {
  const item = page.locator('.monaco-menu').getByText(label, { exact: true });
  // A menu ignores the mouse for a moment after it opens.
  await item.hover();
  await page.keyboard.press('Enter');
}

/** The page of the view that holds `selector`, once there is one. */
export async function viewWith(page: Page, selector: string): Promise<Frame> {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(100)) {
    for (const frame of page.frames().filter((frame) => frame !== page.mainFrame())) {
      if (
        await frame
          .locator(`main ${selector}`)
          .first()
          .isVisible()
          .catch(() => false)
      )
        return frame;
    }
  }
  throw new Error(`No view shows ${selector}.`);
}

/** The text on screen whose background or lower border has one of the `salience.*` colours, without blanks. */
export function paintedText(page: Page, ...colors: string[]): Promise<string> {
  return page.evaluate((colors) => {
    const editor = document.querySelector('.editor-group-container.active .monaco-editor');
    if (!editor) return '';
    const probe = editor.appendChild(document.createElement('div'));
    const values = colors.map((color) => {
      probe.style.color = `var(--vscode-salience-${color})`;
      return getComputedStyle(probe).color;
    });
    probe.remove();
    const boxes = [...editor.querySelectorAll('.view-overlays .cdr')]
      .filter((box) =>
        [getComputedStyle(box).backgroundColor, getComputedStyle(box).borderBottomColor].some((value) =>
          values.includes(value),
        ),
      )
      .map((box) => box.getBoundingClientRect());

    const painted: { x: number; y: number; character: string }[] = [];
    const walker = document.createTreeWalker(editor.querySelector('.view-lines')!, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    for (let node; (node = walker.nextNode() as Text | null);) {
      for (let index = 0; index < node.length; index++) {
        range.setStart(node, index);
        range.setEnd(node, index + 1);
        const { left, top, width, height } = range.getBoundingClientRect();
        const [x, y] = [left + width / 2, Math.round(top + height / 2)];
        const isPainted = boxes.some((box) => box.left < x && x < box.right && box.top < y && y < box.bottom);
        if (isPainted) painted.push({ x, y, character: node.data[index] });
      }
    }
    return painted
      .sort((a, b) => a.y - b.y || a.x - b.x)
      .map(({ character }) => character)
      .join('')
      .replace(/\s/g, '');
  }, colors);
}

/** The text on screen that is not dimmed, without blanks. */
export function undimmedText(page: Page): Promise<string> {
  return page.locator('.editor-group-container.active .view-line').evaluateAll((lines) =>
    lines
      .sort((a, b) => a.getBoundingClientRect().top - b.getBoundingClientRect().top)
      .flatMap((line) => [...line.querySelectorAll('span > span')])
      .filter((span) => getComputedStyle(span).opacity === '1')
      .map((span) => span.textContent)
      .join('')
      .replace(/\s/g, ''),
  );
}

/** VS Code writes style rules for each decoration type that exists. */
export function decorationTypes(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const rules = [...document.querySelectorAll('style')].flatMap((style) => [
      ...(style.sheet?.cssRules ?? []),
    ]);
    return [
      ...new Set(rules.flatMap(({ cssText }) => cssText.match(/TextEditorDecorationType\d+/g) ?? [])),
    ].sort();
  });
}

/** How many rows of pixels in the middle lane of the overview ruler are amber. */
export function rulerMarkRows(page: Page): Promise<number> {
  return page
    .locator('.editor-group-container.active .decorationsOverviewRuler')
    .evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d')!.getImageData(canvas.width / 2, 0, 1, canvas.height);
      return data.filter((red, index) => index % 4 === 0 && red > data[index + 2] + 60).length;
    });
}
