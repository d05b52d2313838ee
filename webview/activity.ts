import { html, nothing, type TemplateResult } from 'lit-html';
import type { DocumentState } from '../server/protocol';
import { send } from './host';
import { count, link } from './parts';
import { button, spinner } from './toolkit';

/** Always one line, whatever it says, so that the page below does not jump while the reader types. */
export function activityLine(state: DocumentState): TemplateResult {
  const { activity, isStale } = state;
  const isWorking = activity.kind === 'working';
  const hasAction = isStale && activity.kind !== 'failed';
  const action = isWorking ? link('Cancel', { type: 'cancel' }) : link('Refresh', { type: 'refresh' });
  // The percentage stays outside the live region, which would read out every step of it.
  return html`<div class="activity">
    ${isWorking ? spinner() : nothing}
    <span role="status">${describe(state)}</span>
    ${isWorking && activity.percentage ? html`<span>${activity.percentage}%</span>` : nothing}
    ${hasAction ? action : nothing}
  </div>`;
}

export function failure(message: string): TemplateResult {
  return html`<div class="failure" role="alert">
    <p>${message}</p>
    ${button('Try Again', () => send({ type: 'refresh' }), 'primary')}
    ${link('Show Log', { type: 'showLog' })}
  </div>`;
}

function describe({ activity, isStale, ranking, fileName }: DocumentState): string {
  if (activity.kind === 'working') return `${activity.step}…`;
  if (activity.kind === 'cancelled') return 'Cancelled';
  if (activity.kind === 'failed') return 'Could not summarize';
  if (isStale || !ranking) return 'Out of date';
  const sentences = count(ranking.sentenceCount, 'sentence');
  return ranking.title ? `${fileName} · ${sentences}` : sentences;
}
