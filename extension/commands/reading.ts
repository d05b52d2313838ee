import * as vscode from 'vscode';
import type { HighlightDensity, Place } from '../../server/protocol';
import { REVEAL_COMMAND } from '../connection/server';
import { reveal } from '../editor/reveal';
import { readSetting, writeSetting } from '../settings';
import type { TrackedDocument } from '../tracking/tracked-document';
import type { Commands, Services } from './command';
import { targetEditor } from './target';

const DENSITIES: readonly (vscode.QuickPickItem & { readonly density: HighlightDensity })[] = [
  { density: 'low', label: 'Low', description: 'About one sentence in ten' },
  { density: 'medium', label: 'Medium', description: 'About one sentence in five' },
  { density: 'high', label: 'High', description: 'About one sentence in three' },
];

/** Commands that change how a document is shown, and move through it. None of them needs the panel. */
export function readingCommands({ server, tracker, current, painter }: Services): Commands {
  const target = (): Promise<vscode.TextEditor> => targetEditor(current, server);

  function goTo(editor: vscode.TextEditor, tracked: TrackedDocument, place: Place): void {
    reveal(editor, tracked, place);
    painter.showSpotlight(tracked, {
      version: place.version,
      sentences: [{ ...place, weight: 1 }],
      copied: [],
    });
  }

  async function goToKeySentence(direction: 'next' | 'previous'): Promise<void> {
    const editor = await target();
    const tracked = tracker.turnOn(editor.document);
    if (!tracked.ranking) await refresh(tracked);
    const keys = tracked.keySpans;
    const cursor = editor.document.offsetAt(editor.selection.active);
    const span =
      direction === 'next'
        ? (keys.find(({ start }) => start > cursor) ?? keys.at(0))
        : (keys.findLast(({ start }) => start < cursor) ?? keys.at(-1));
    if (!span) throw new Error('This document has no key sentences.');
    goTo(editor, tracked, { start: span.start, end: span.end, version: editor.document.version });
  }

  return {
    async 'salience.toggleHighlights'() {
      const { document } = await target();
      if (tracker.get(document)) tracker.turnOff(document);
      else await refresh(tracker.turnOn(document));
    },

    async 'salience.toggleFocusMode'() {
      const tracked = tracker.turnOn((await target()).document);
      tracked.choose({ isFocusMode: !tracked.choices.isFocusMode });
      await refresh(tracked);
    },

    async 'salience.changeHighlightDensity'() {
      const items = DENSITIES.map((item) => ({
        ...item,
        iconPath: new vscode.ThemeIcon(item.density === readSetting('highlightDensity') ? 'check' : 'blank'),
      }));
      const item = await vscode.window.showQuickPick(items, {
        placeHolder: 'How many sentences to highlight',
      });
      if (item) await writeSetting('highlightDensity', item.density);
    },

    async 'salience.focusOn'() {
      const { document } = await target();
      const focus = await vscode.window.showInputBox({
        prompt: 'Type a few words. The highlights and the summary turn to them.',
        placeHolder: 'Leave empty for no focus',
        value: tracker.get(document)?.choices.focus,
      });
      if (focus === undefined) return;
      const tracked = tracker.turnOn(document);
      tracked.choose({ focus: focus.trim() });
      await refresh(tracked);
    },

    'salience.clearFocus': () => current.tracked?.choose({ focus: '' }),
    'salience.nextKeySentence': () => goToKeySentence('next'),
    'salience.previousKeySentence': () => goToKeySentence('previous'),
    'salience.cancel': () => current.tracked?.cancel(),

    async [REVEAL_COMMAND](uri: string, place: Place) {
      const tracked = tracker.find(uri);
      if (!tracked) return;
      const editors = [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors];
      const editor = editors.find((candidate) => candidate?.document === tracked.document);
      goTo(editor ?? (await vscode.window.showTextDocument(tracked.document)), tracked, place);
    },
  };
}

/** The panel may be closed, so a failure that leaves nothing to show is thrown. */
async function refresh(tracked: TrackedDocument): Promise<void> {
  await tracked.refresh();
  if (tracked.activity.kind === 'failed' && !tracked.ranking) throw new Error(tracked.activity.message);
}
