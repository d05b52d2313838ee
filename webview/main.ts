import { render, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import type { Cursor, PanelState, ToPanel } from '../server/protocol';
import { documentView } from './document-view';
import { filesView } from './files-view';
import { recall, remember, send } from './host';
import { scrollToCurrentKeySentence } from './key-sentences';
import { offView } from './off-view';
import { requestLinesInView } from './outline';

const main = document.querySelector('main')!;
let state: PanelState | undefined;
let cursor: Cursor = { keySentence: -1, graphNode: -1 };

window.addEventListener('message', ({ data }: MessageEvent<ToPanel>) => {
  if (data.type === 'state') showState(data.state);
  else showCursor(data);
});
window.addEventListener('scrollend', () => {
  if (state) remember({ scroll: { uri: subjectOf(state), top: window.scrollY } });
});
send({ type: 'ready' });

function showState(next: PanelState): void {
  const isNewSubject = !state || subjectOf(state) !== subjectOf(next);
  state = next;
  draw();
  requestLinesInView();
  if (isNewSubject) {
    const { scroll } = recall();
    window.scrollTo(0, scroll?.uri === subjectOf(state) ? scroll.top : 0);
  }
}

function showCursor(next: Cursor): void {
  if (next.keySentence === cursor.keySentence && next.graphNode === cursor.graphNode) return;
  cursor = next;
  draw();
  scrollToCurrentKeySentence();
}

/** Keyed, so that nothing typed or pointed at in one document's page is left over in the next. */
function draw(): void {
  if (state) render(keyed(subjectOf(state), viewOf(state)), main);
}

function viewOf(state: PanelState): TemplateResult {
  switch (state.kind) {
    case 'off':
      return offView(state);
    case 'document':
      return documentView(state, cursor);
    case 'files':
      return filesView(state);
  }
}

function subjectOf(state: PanelState): string {
  return state.kind === 'document' ? state.uri : state.kind;
}
