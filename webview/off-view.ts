import { html, type TemplateResult } from 'lit-html';
import type { OffState } from '../server/protocol';
import { send } from './host';
import { button } from './toolkit';

export function offView({ fileName }: OffState): TemplateResult {
  const start = fileName
    ? html`<p>Get the point of <b>${fileName}</b>: a short summary, with its key sentences highlighted.</p>
        ${button('Summarize Current File', () => send({ type: 'summarize' }), 'primary')}`
    : html`<p>Open a document to get a short summary, with its key sentences highlighted.</p>
        ${button('Open Sample Document', () => send({ type: 'openSample' }), 'primary')}`;
  return html`<div class="welcome">
    <h1 class="visually-hidden">Salience</h1>
    ${start} ${button('Summarize Clipboard', () => send({ type: 'summarizeClipboard' }))}
    <p class="quiet">Salience runs on your machine. Your text is not sent anywhere.</p>
  </div>`;
}
