import { html, nothing, type TemplateResult } from 'lit-html';
import type { Ranking } from '../server/protocol';
import { send } from './host';
import { block, type Content } from './parts';
import { textField } from './toolkit';

function setFocus(focus: string): void {
  send({ type: 'setFocus', focus });
}

export function focusField(focus: string): TemplateResult {
  return html`<div class="focus" role="search">
    ${textField({ label: 'Focus on', placeholder: 'Focus on…', value: focus, onCommit: setFocus })}
    ${focus ? html`<button class="link" aria-label="Clear focus" @click=${() => setFocus('')}>Clear</button>` : nothing}
  </div>`;
}

export function topicsBlock(topics: Ranking['topics'], focus: string): Content {
  if (topics.length === 0) return nothing;
  const items = topics.map((words) => {
    const isChosen = words.join(' ') === focus;
    return html`<li>
      <button
        class="topic"
        aria-pressed=${isChosen}
        @click=${() => setFocus(isChosen ? '' : words.join(' '))}
      >
        ${words.join(', ')}
      </button>
    </li>`;
  });
  return block(
    'Topics',
    html`<ul class="topics">
      ${items}
    </ul>`,
  );
}
