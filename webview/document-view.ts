import { html, nothing, type TemplateResult } from 'lit-html';
import type { Cursor, DocumentState } from '../server/protocol';
import { activityLine, failure } from './activity';
import { focusField, topicsBlock } from './focus';
import { graphBlock } from './graph/graph';
import { keySentencesBlock } from './key-sentences';
import { outlineBlock } from './outline';
import { link } from './parts';
import { summaryBlock } from './summary-lines';
import { tag } from './toolkit';

export function documentView(state: DocumentState, cursor: Cursor): TemplateResult {
  const { ranking, scope, activity } = state;
  return html`<header>
      <h1 dir="auto">${ranking?.title ?? state.fileName}</h1>
      ${ranking?.status ? html`<span class="visually-hidden">Status:</span> ${tag(ranking.status)}` : nothing}
    </header>
    ${activityLine(state)} ${scope === undefined ? nothing : scopeLine(scope)}
    ${activity.kind === 'failed' ? failure(activity.message) : nothing}
    ${ranking?.notices.map((notice) => html`<p class="notice">${notice}</p>`)}
    ${ranking?.sentenceCount === 0 && ranking.notices.length === 0 ? html`<p class="notice">There is no prose here to summarize.</p>` : nothing}
    ${
      ranking?.sentenceCount
        ? [
            focusField(state.focus),
            summaryBlock(state),
            topicsBlock(ranking.topics, state.focus),
            keySentencesBlock(ranking, cursor.keySentence),
            outlineBlock(state.outline, ranking.version),
            graphBlock(ranking, cursor.graphNode),
          ]
        : nothing
    }`;
}

function scopeLine(scope: string): TemplateResult {
  return html`<p class="scope">
    <span>Only: <b>${scope}</b></span>
    ${link('Whole document', { type: 'clearScope' })}
  </p>`;
}
