import * as vscode from 'vscode';
import type { Server } from './connection/server';
import { DisposableOwner } from './disposable';
import type { CurrentDocument } from './tracking/current-document';
import type { TrackedDocument } from './tracking/tracked-document';

interface Status {
  readonly icon: string;
  readonly state: string;
  readonly detail: string;
}

/** The state of the current document and the device in use, shown while Salience is on for it. */
export class StatusBar extends DisposableOwner {
  private readonly item = this.own(
    vscode.window.createStatusBarItem('status', vscode.StatusBarAlignment.Right),
  );

  constructor(
    private readonly current: CurrentDocument,
    private readonly server: Server,
  ) {
    super();
    this.item.name = 'Salience';
    this.item.command = 'salience.summary.focus';
    this.own(current.onDidChange(() => this.update()));
    this.own(server.onDidChangeDevice(() => this.update()));
    this.update();
  }

  private update(): void {
    const { tracked } = this.current;
    if (!tracked) return this.item.hide();
    const { device } = this.server;
    const { icon, state, detail } = statusOf(tracked);
    const label = `Salience: ${state}${device ? ` (${device.label})` : ''}`;
    this.item.text = `$(${device?.warning && !tracked.isStale ? 'warning' : icon}) ${label}`;
    this.item.tooltip = [detail, device?.warning].filter(Boolean).join('\n');
    this.item.accessibilityInformation = { label: `${label}. ${this.item.tooltip}`, role: 'button' };
    this.item.show();
  }
}

function statusOf({ activity, isStale, choices }: TrackedDocument): Status {
  switch (activity.kind) {
    case 'working':
      return { icon: 'loading~spin', state: activity.step, detail: 'Summarizing this document.' };
    case 'failed':
      return { icon: 'error', state: 'Failed', detail: activity.message };
    case 'cancelled':
      return { icon: 'circle-slash', state: 'Cancelled', detail: 'Summarizing was cancelled.' };
    case 'idle':
      if (isStale)
        return { icon: 'history', state: 'Out of Date', detail: 'The summary refreshes when you pause.' };
      return choices.isFocusMode
        ? { icon: 'eye', state: 'Focus Mode', detail: 'All but the key sentences are dimmed.' }
        : { icon: 'list-selection', state: 'Ready', detail: 'Show the summary.' };
  }
}
