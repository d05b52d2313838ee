import axe from 'axe-core';
import type { Frame } from 'playwright-core';

/** What axe finds in a view, as `rule: element`. */
export async function violationsIn(view: Frame): Promise<string[]> {
  await view.evaluate(axe.source);
  // A view's page is transparent, and axe cannot see the side bar behind it.
  await view.evaluate(() => (document.documentElement.style.background = 'var(--vscode-sideBar-background)'));
  const { violations } = await view.evaluate(() => (window as unknown as { axe: typeof axe }).axe.run());
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}
