import * as vscode from 'vscode';
import type { Place } from '../../server/protocol';
import type { TrackedDocument } from '../tracking/tracked-document';
import { rangeOf } from './ranges';

/** Puts the cursor where a place's text is now, in an editor that shows it. The focus stays where it is. */
export function reveal(editor: vscode.TextEditor, { history }: TrackedDocument, place: Place): void {
  const span = history.follow(place, place.version);
  if (!span) {
    vscode.window.setStatusBarMessage('That text is no longer in the document.', 4000);
    return;
  }
  const range = rangeOf(editor.document, span);
  editor.selection = new vscode.Selection(range.start, range.start);
  editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}
