/** Small pieces that several blocks share. */
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Attribution, FromPanel, Place, Spotlight } from '../server/protocol';
import { recall, remember, send } from './host';

export type Content = TemplateResult | typeof nothing;

/** A titled part of the page that folds, and remembers whether it was open. */
export function block(name: string, content: unknown, initially: 'open' | 'closed' = 'open'): TemplateResult {
  const isOpen = recall().isOpen?.[name] ?? initially === 'open';
  const onToggle = ({ target }: Event): void =>
    remember({ isOpen: { ...recall().isOpen, [name]: (target as HTMLDetailsElement).open } });
  return html`<details class="block" ?open=${isOpen} @toggle=${onToggle}>
    <summary><h2>${name}</h2></summary>
    ${content}
  </details>`;
}

/** An action in the look of a link. */
export function link(label: string, message: FromPanel): TemplateResult {
  return html`<button class="link" @click=${() => send(message)}>${label}</button>`;
}

export function spoken({ speaker, text }: Partial<Attribution> & { readonly text: string }): TemplateResult {
  return html`<span class="text" dir="auto">${speaker ? html`<b>${speaker}:</b> ` : nothing}${text}</span>`;
}

export function showSpotlight(spotlight: Spotlight | undefined): void {
  send({ type: 'spotlight', spotlight });
}

export function spotlightOn({ version, start, end }: Place): Spotlight {
  return { version, sentences: [{ start, end, weight: 1 }], copied: [] };
}

export function reveal({ version, start, end }: Place): void {
  send({ type: 'reveal', place: { version, start, end } });
}

export interface Row {
  readonly onClick: () => void;
  /** Lit in the editor while the row is pointed at or has the focus. */
  readonly spotlight?: Spotlight;
  readonly isCurrent?: boolean;
  /** One row of a list is; the arrow keys reach the others. */
  readonly isTabStop: boolean;
}

export function row({ onClick, spotlight, isCurrent, isTabStop }: Row, content: unknown): TemplateResult {
  const light = (): void => spotlight && showSpotlight(spotlight);
  const darken = (): void => spotlight && showSpotlight(undefined);
  // A row that was clicked stays lit, so that the reader can move over to its sources.
  const onLeave = ({ currentTarget }: Event): void => {
    if (!(document.hasFocus() && currentTarget === document.activeElement)) darken();
  };
  return html`<li>
    <button
      class="row"
      tabindex=${isTabStop ? 0 : -1}
      aria-current=${isCurrent ? 'true' : nothing}
      @click=${onClick}
      @pointerenter=${light}
      @pointerleave=${onLeave}
      @focus=${light}
      @blur=${darken}
    >
      ${content}
    </button>
  </li>`;
}

/** Moves through the rows under the listening element, as in VS Code's own lists. */
export function onListKey(event: KeyboardEvent): void {
  const rows = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>('.row')];
  const index = rows.indexOf(event.target as HTMLElement);
  const targets: Record<string, number> = {
    ArrowUp: index - 1,
    ArrowDown: index + 1,
    Home: 0,
    End: rows.length - 1,
  };
  if (!(event.key in targets)) return;
  event.preventDefault();
  rows[targets[event.key]]?.focus();
}

export function count(number: number, noun: string): string {
  return `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;
}
