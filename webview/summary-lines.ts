import { html, nothing, type TemplateResult } from 'lit-html';
import type { DocumentState, Summary, SummaryLength, SummaryLine } from '../server/protocol';
import { send } from './host';
import { block, link, onListKey, reveal, row, spoken, type Content } from './parts';

const LENGTHS: Readonly<Record<SummaryLength, string>> = { short: 'Short', medium: 'Medium', long: 'Long' };
/** A sentence that a line is said to come from shows clearly, however little attention it had. */
const LEAST_SOURCE_WEIGHT = 0.3;

export function summaryBlock({ summary, draft, length, isStale, activity }: DocumentState): Content {
  if (draft) return block('Summary', [lengthChoice(length), draftLines(draft)]);
  if (summary ? summary.lines.length === 0 : activity.kind !== 'working') return nothing;
  const lines = summary
    ? html`<ol class="summary ${isStale ? 'stale' : ''}" @keydown=${onListKey}>
        ${summary.lines.map((line, index) => lineRow(line, index, summary.version))}
      </ol>`
    : html`<p class="quiet placeholder">Writing the summary…</p>`;
  return block('Summary', [lengthChoice(length), lines, summary && writerNote(summary)]);
}

/** A draft has no sources yet, so its lines cannot be clicked. */
function draftLines(draft: readonly string[]): TemplateResult {
  return html`<div class="draft quiet" aria-busy="true">
    ${draft.map((line) => html`<p dir="auto">${line}</p>`)}
    <p class="origin">Not checked yet</p>
  </div>`;
}

function writerNote({ writer, writerFailure }: Summary): Content {
  const choose = link('Choose Writer', { type: 'chooseWriter' });
  if (writerFailure) {
    return html`<div class="failure warning" role="alert">
      <p>${writerFailure}</p>
      ${choose} ${link('Try Again', { type: 'refresh' })}
    </div>`;
  }
  if (!writer) return nothing;
  // Of a folder, the last two names say enough.
  const name = writer.split(/[\\/]/).slice(-2).join('/');
  return html`<p class="writer origin"><span title=${writer}>Written by ${name}.</span> ${choose}</p>`;
}

function lengthChoice(chosen: SummaryLength): TemplateResult {
  const options = (Object.keys(LENGTHS) as SummaryLength[]).map(
    (length) =>
      html`<label>
        <input
          type="radio"
          name="length"
          .checked=${length === chosen}
          @change=${() => send({ type: 'setLength', length })}
        />
        ${LENGTHS[length]}
      </label>`,
  );
  return html`<div class="lengths" role="radiogroup" aria-label="Summary length">${options}</div>`;
}

function lineRow(line: SummaryLine, index: number, version: number): TemplateResult {
  const { sources, attention, copied, heading, quoted, unsupported } = line;
  const isAttended = ({ start }: { start: number }): boolean =>
    attention.some((sentence) => sentence.start === start);
  const isSource = ({ start }: { start: number }): boolean =>
    sources.some((sentence) => sentence.start === start);
  const sentences = [
    ...attention.map((span) =>
      isSource(span) ? { ...span, weight: Math.max(span.weight, LEAST_SOURCE_WEIGHT) } : span,
    ),
    ...sources.filter((span) => !isAttended(span)).map((span) => ({ ...span, weight: 1 })),
  ];
  const mark = html`<span class="quoted" title="The document's own sentence, word for word">Quoted</span>`;
  const flag = html`<span class="unsupported"><b>Unsupported:</b> ${unsupported}</span>`;
  return row(
    {
      onClick: () => reveal({ ...sources[0], version }),
      spotlight: { version, sentences, copied },
      isTabStop: index === 0,
    },
    html`${spoken(line)} ${unsupported ? flag : nothing}
      <span class="origin">${heading} ${quoted ? mark : nothing}</span>`,
  );
}
