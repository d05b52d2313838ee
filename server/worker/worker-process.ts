import { fork, type ChildProcess } from 'node:child_process';
import { JobError, type JobOptions } from './jobs';
import type { FromWorker, Result, ResultPart, Results, Setup, Task, ToWorker } from './messages';
import { joinResult } from './result-parts';

export interface ProcessOptions {
  readonly script: string;
  readonly setup: Setup;
  /** How long it may be silent over a job before it counts as hung. By default, for ever. */
  readonly patienceMs?: number;
  /** Reading cannot be interrupted, so end the process when the job that it reads for is cancelled. */
  readonly stopsStaleReads?: boolean;
  readonly onLog: (message: string) => void;
}

/** The process was ended on purpose. Its jobs can run in another. */
export class WorkerStopped extends Error {}

interface PendingJob extends Pick<JobOptions, 'onProgress'> {
  readonly parts: ResultPart[];
  readonly resolve: (result: Result) => void;
  readonly reject: (reason: unknown) => void;
}

/** One child process, from its start to its end. It is never restarted. */
export class WorkerProcess {
  private readonly child: ChildProcess;
  private readonly pending = new Map<number, PendingJob>();
  private nextId = 0;
  /** The job whose text is being read, while the process is deaf. */
  private readingFor: number | undefined;
  private hangTimer: NodeJS.Timeout | undefined;
  private endedBy: Error | undefined;

  constructor(readonly options: ProcessOptions) {
    const mayBlock = options.stopsStaleReads || options.patienceMs !== undefined;
    this.child = fork(options.script, [JSON.stringify(options.setup), ...(mayBlock ? ['may-block'] : [])], {
      serialization: 'advanced',
      // Our own standard output may carry LSP or JSON, and our flags may name a debugger's port.
      stdio: ['pipe', 'pipe', 'pipe', 'ipc'],
      execArgv: [],
    });
    for (const output of [this.child.stdout, this.child.stderr]) {
      output?.setEncoding('utf8').on('data', (text: string) => options.onLog(text.trimEnd()));
    }
    this.child.on('message', (message: FromWorker) => this.receive(message));
    this.child.on('error', (error) => this.crash(`failed (${error.message})`));
    this.child.on('exit', (code, signal) => this.crash(`died (${signal ?? `exit code ${code}`})`));
  }

  get pid(): number | undefined {
    return this.child.pid;
  }

  get hasEnded(): boolean {
    return this.endedBy !== undefined;
  }

  async run<T extends Task>(task: T, { signal, onProgress }: JobOptions = {}): Promise<Results[T['kind']]> {
    signal?.throwIfAborted();
    if (this.endedBy) throw this.endedBy;
    const id = this.nextId++;
    const cancel = (): void => {
      this.take(id)?.reject(signal?.reason);
      this.send({ type: 'cancel', id });
      this.stopStaleRead();
    };
    signal?.addEventListener('abort', cancel);
    try {
      return (await new Promise<Result>((resolve, reject) => {
        const parts: ResultPart[] = [];
        this.pending.set(id, {
          parts,
          resolve: (rest) => resolve(joinResult(parts, rest)),
          reject,
          onProgress,
        });
        this.send({ type: 'start', id, task });
        if (this.pending.size === 1) this.watchForHang();
      })) as Results[T['kind']];
    } finally {
      signal?.removeEventListener('abort', cancel);
    }
  }

  stop(): void {
    this.end(new WorkerStopped('The worker was stopped.'));
  }

  private receive(message: FromWorker): void {
    const isReading = message.type === 'progress' && message.progress.phase === 'reading';
    this.readingFor = isReading ? message.id : undefined;
    if (message.type === 'progress') this.pending.get(message.id)?.onProgress?.(message.progress);
    else if (message.type === 'part') this.pending.get(message.id)?.parts.push(message.part);
    else if (message.type === 'done') this.take(message.id)?.resolve(message.result);
    else this.take(message.id)?.reject(new JobError(message.kind, message.message));
    this.stopStaleRead();
    this.watchForHang();
  }

  private stopStaleRead(): void {
    const isStale = this.readingFor !== undefined && !this.pending.has(this.readingFor);
    if (isStale && this.options.stopsStaleReads) this.stop();
  }

  private watchForHang(): void {
    clearTimeout(this.hangTimer);
    const { patienceMs } = this.options;
    if (patienceMs === undefined || this.pending.size === 0 || this.readingFor !== undefined) return;
    this.hangTimer = setTimeout(() => this.crash(`gave no answer for ${patienceMs / 1000} s`), patienceMs);
  }

  private take(id: number): PendingJob | undefined {
    const job = this.pending.get(id);
    this.pending.delete(id);
    if (this.pending.size === 0) clearTimeout(this.hangTimer);
    return job;
  }

  private send(message: ToWorker): void {
    // Sending fails only when the process has died, which 'exit' reports with its cause.
    this.child.send(message, () => undefined);
  }

  private crash(what: string): void {
    this.end(new JobError('crash', `The worker process ${what}.`));
  }

  private end(reason: Error): void {
    if (this.endedBy) return;
    this.endedBy = reason;
    // It holds nothing that needs saving, and a hung driver may ignore a gentler signal.
    this.child.kill('SIGKILL');
    for (const id of [...this.pending.keys()]) this.take(id)?.reject(reason);
  }
}
