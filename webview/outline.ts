import { html, nothing } from 'lit-html';
import type { OutlineEntry } from '../server/protocol';
import { send } from './host';
import { block, onListKey, reveal, row, type Content } from './parts';

/** A section is summarized only once its row is seen, so a folded or very long list costs nothing. */
const observer = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
    send({ type: 'summarizeOutlineEntry', index: Number((target as HTMLElement).dataset.pending) });
  }
});

export function outlineBlock(outline: readonly OutlineEntry[], version: number): Content {
  if (outline.length === 0) return nothing;
  const rows = outline.map((entry, index) =>
    row(
      { onClick: () => reveal({ ...entry, version }), isTabStop: index === 0 },
      html`<span class="name" dir="auto" data-pending=${entry.isPending ? index : nothing}
          >${entry.heading}</span
        >
        ${entry.line === undefined ? html`<span class="quiet">Summarizing…</span>` : html`<span class="text" dir="auto">${entry.line}</span>`}`,
    ),
  );
  return block(
    'Sections',
    html`<ul class="outline" @keydown=${onListKey}>
      ${rows}
    </ul>`,
    'closed',
  );
}

/** To be called after each drawing. */
export function requestLinesInView(): void {
  observer.disconnect();
  for (const element of document.querySelectorAll('[data-pending]')) observer.observe(element);
}
