import { html, nothing, type TemplateResult } from 'lit-html';
import type { FilesState, FileSummary } from '../server/protocol';
import { send } from './host';
import { count, link, onListKey, row, spoken } from './parts';
import { spinner, tag } from './toolkit';

export function filesView({ files, total, isWorking }: FilesState): TemplateResult {
  const progress = `${files.length} of ${count(total, 'file')}`;
  const status = isWorking
    ? progress
    : files.length < total
      ? `Cancelled after ${progress}`
      : count(total, 'file');
  return html`<h1 class="visually-hidden">File summaries</h1>
    <div class="activity">
      ${isWorking ? spinner() : nothing}
      <span role="status">${status}</span>
      ${isWorking ? link('Cancel', { type: 'cancel' }) : nothing}
    </div>
    <ul class="files" @keydown=${onListKey}>
      ${files.map(fileRow)}
    </ul>`;
}

function fileRow(file: FileSummary, index: number): TemplateResult {
  return row(
    { onClick: () => send({ type: 'openFile', uri: file.uri }), isTabStop: index === 0 },
    html`<span class="name">${file.name} ${file.status ? tag(file.status) : nothing}</span>
      ${file.isProblem ? html`<span class="problem">${file.text}</span>` : spoken(file)}
      ${file.heading ? html`<span class="origin">${file.heading}</span>` : nothing}`,
  );
}
