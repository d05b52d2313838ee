import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { isPretrained } from '../runtime/pretrained/store';
import { abortable } from './abortable';
import { DevicePlanner } from './device-planner';
import type { DeviceReport, DeviceSetting, DeviceState, Placement } from './devices';
import { IdleActions } from './idle-actions';
import { JobError, type JobOptions, type RankRequest, type RankResult } from './jobs';
import type { WriteRequest, WriteResult } from './jobs';
import type { ModelFolders, Results, Task } from './messages';
import { laneOf, usesGpu, WorkerPool, type Lane } from './worker-pool';
import { WorkerStopped, type ProcessOptions } from './worker-process';
import { writeWithChosen, type RunTask } from './write-with-chosen';

export interface WorkerSettings {
  readonly device: DeviceSetting;
  /** A writer's folder, as an absolute path. By default, the bundled one. */
  readonly writerFolder?: string;
}

export interface ClientOptions {
  /** The folder that holds `dist/` and `models/`. By default, the parent of the running bundle's. */
  readonly installFolder?: string;
  /** How long a GPU provider may be silent before it counts as hung. By default, a minute. */
  readonly patienceMs?: number;
  readonly onDeviceChange?: (state: DeviceState) => void;
  /** Restarts, and whatever a worker prints. */
  readonly onLog?: (message: string) => void;
}

const TRIALS_AFTER_IDLE_MS = 3_000;
const RELEASE_AFTER_IDLE_MS = 10 * 60_000;

/** Does the heavy work in child processes, which it starts when needed and replaces when they die. */
export class WorkerClient {
  private readonly installFolder: string;
  private readonly processOptions: Required<Pick<ProcessOptions, 'script' | 'patienceMs' | 'onLog'>>;
  private readonly pool: WorkerPool;
  private planner: DevicePlanner;
  private announced: DeviceState | undefined;
  private isDisposed = false;
  private readonly idle = new IdleActions([
    // It rejects only when the planner is disposed of.
    { afterMs: TRIALS_AFTER_IDLE_MS, run: () => void this.planner.completeTrials().catch(() => undefined) },
    { afterMs: RELEASE_AFTER_IDLE_MS, run: () => this.pool.stopLargeWorkers() },
  ]);

  constructor(
    private settings: WorkerSettings,
    private readonly options: ClientOptions = {},
  ) {
    this.installFolder = options.installFolder ?? path.dirname(__dirname);
    this.processOptions = {
      script: path.join(this.installFolder, 'dist', 'worker.js'),
      patienceMs: options.patienceMs ?? 60_000,
      onLog: options.onLog ?? (() => undefined),
    };
    this.pool = new WorkerPool(this.processOptions);
    this.planner = this.createPlanner();
  }

  rank(request: RankRequest, options: JobOptions = {}): Promise<RankResult> {
    return this.idle.during(() => this.run({ kind: 'rank', request }, options));
  }

  write(request: WriteRequest, options: JobOptions = {}): Promise<WriteResult> {
    return this.idle.during(async () => {
      for (;;) {
        const { writerFolder } = this.settings;
        const run: RunTask = (task) =>
          this.run(task, options, () => writerFolder === this.settings.writerFolder);
        try {
          return await (writerFolder
            ? writeWithChosen(writerFolder, request, run)
            : run({ kind: 'write', request, writer: 'chosen' }));
        } catch (error) {
          if (this.isDisposed || !(error instanceof WorkerStopped)) throw error;
        }
      }
    });
  }

  /** Jobs under way start again under the new settings. */
  configure(settings: WorkerSettings): void {
    if (settings.device === this.settings.device && settings.writerFolder === this.settings.writerFolder)
      return;
    this.settings = settings;
    this.planner.dispose();
    this.planner = this.createPlanner();
    this.pool.stopAll();
  }

  /** Tries every provider afresh, which takes some seconds. `formatDeviceReport` makes it text. */
  diagnose(): Promise<DeviceReport> {
    return this.planner.diagnose();
  }

  /** Ends every child process, and rejects the jobs under way. */
  dispose(): void {
    this.isDisposed = true;
    this.planner.dispose();
    this.pool.stopAll();
  }

  /** A job gets one more try after a crash on the CPU, and one on the CPU after any failure on a GPU. */
  private async run<T extends Exclude<Task, { kind: 'time' }>>(
    task: T,
    options: JobOptions,
    isStillRight = (): boolean => true,
  ): Promise<Results[T['kind']]> {
    for (let hasCrashed = false; ;) {
      if (!isStillRight()) throw new WorkerStopped('Another writer was chosen.');
      const { planner } = this;
      let placement: Placement | undefined;
      try {
        const state = await abortable(planner.plan(), options.signal);
        if (this.isDisposed || planner !== this.planner) throw new WorkerStopped('The worker was stopped.');
        this.announce(state);
        const lane = laneOf(task);
        placement = this.placementIn(lane, state);
        const worker = this.pool.workerFor(lane, { folders: this.folders(), placement });
        return await worker.run(task, options);
      } catch (error) {
        if (this.isDisposed || options.signal?.aborted) throw error;
        if (error instanceof WorkerStopped || planner !== this.planner) continue;
        if (!(error instanceof JobError) || !placement) throw error;
        if (usesGpu(placement) && mayBeGpuFault(error)) planner.abandon(placement, error);
        else if (error.kind === 'crash' && !hasCrashed) hasCrashed = true;
        else throw error;
        this.processOptions.onLog(`${error.message} Starting another worker.`);
      }
    }
  }

  /** Only the models that a lane runs are placed, so that a GPU's failure is laid to the right one. */
  private placementIn(lane: Lane, { ranker, writer }: Placement): Placement {
    if (lane === 'pretrained') return { ranker: 'cpu', writer };
    const { writerFolder } = this.settings;
    return { ranker, writer: writerFolder && isPretrained(writerFolder) ? 'cpu' : writer };
  }

  private announce(state: DeviceState): void {
    if (isDeepStrictEqual(state, this.announced)) return;
    this.announced = state;
    this.options.onDeviceChange?.(state);
  }

  private folders(): ModelFolders {
    const bundled = (name: string): string => path.join(this.installFolder, 'models', name);
    const writer = this.settings.writerFolder ?? bundled('writer');
    return { ranker: bundled('ranker'), writer, bundledWriter: bundled('writer') };
  }

  private createPlanner(): DevicePlanner {
    return new DevicePlanner(this.settings.device, { ...this.processOptions, folders: this.folders() });
  }
}

function mayBeGpuFault({ kind }: JobError): boolean {
  return kind === 'gpu-load' || kind === 'gpu-run' || kind === 'crash';
}
