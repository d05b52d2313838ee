import * as vscode from 'vscode';
import type { Layers } from './layers';

const color = (name: string): vscode.ThemeColor => new vscode.ThemeColor(`salience.${name}`);

/** The border's colour is clear but in high-contrast themes, where it stands in for the background. */
function highlight(
  background: string,
  borderStyle: string,
  thickness: number,
): vscode.DecorationRenderOptions {
  return {
    backgroundColor: color(background),
    borderColor: color('sentenceBorder'),
    borderStyle,
    borderWidth: `0 0 ${thickness}px 0`,
  };
}

function rulerMark(name: string): vscode.DecorationRenderOptions {
  return { overviewRulerColor: color(name), overviewRulerLane: vscode.OverviewRulerLane.Center };
}

export const DECORATION_STYLES: Readonly<Record<keyof Layers, vscode.DecorationRenderOptions>> = {
  notable: highlight('notableSentenceBackground', 'dotted', 1),
  strong: highlight('strongSentenceBackground', 'dashed', 1),
  key: { ...highlight('keySentenceBackground', 'solid', 2), ...rulerMark('overviewRulerForeground') },
  dimmed: { opacity: '0.45' },
  faintSource: { backgroundColor: color('sourceBackground') },
  source: { backgroundColor: color('sourceBackground'), ...rulerMark('copiedWordsBorder') },
  mainSource: { backgroundColor: color('sourceBackground') },
  copied: { borderColor: color('copiedWordsBorder'), borderStyle: 'solid', borderWidth: '0 0 2px 0' },
};
