export interface IdleAction {
  readonly afterMs: number;
  readonly run: () => void;
}

/** Runs each action when there has been no work for its time. Waiting keeps no process alive. */
export class IdleActions {
  private busy = 0;
  private timers: NodeJS.Timeout[] = [];

  constructor(private readonly actions: readonly IdleAction[]) {}

  async during<T>(work: () => Promise<T>): Promise<T> {
    this.busy++;
    for (const timer of this.timers) clearTimeout(timer);
    try {
      return await work();
    } finally {
      if (--this.busy === 0)
        this.timers = this.actions.map(({ run, afterMs }) => setTimeout(run, afterMs).unref());
    }
  }
}
