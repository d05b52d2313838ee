import type { DeviceReport, DeviceSetting, DeviceState } from './devices';
import type { JobOptions, RankRequest, RankResult, WriteRequest, WriteResult } from './jobs';

export interface WorkerSettings {
  readonly device: DeviceSetting;
  /** A writer's folder, as an absolute path. By default, the bundled one. */
  readonly writerFolder?: string;
}

export interface ClientOptions {
  /** The folder that holds `dist/` and `models/`. By default, the parent of the running bundle's. */
  readonly installFolder?: string;
  readonly onDeviceChange?: (state: DeviceState) => void;
  /** Restarts, and whatever a worker prints. */
  readonly onLog?: (message: string) => void;
}

/** Does the heavy work in child processes, which it starts when needed and replaces when they die. */
export declare class WorkerClient {
  constructor(settings: WorkerSettings, options?: ClientOptions);
  rank(request: RankRequest, options?: JobOptions): Promise<RankResult>;
  write(request: WriteRequest, options?: JobOptions): Promise<WriteResult>;
  /** Jobs under way start again under the new settings. */
  configure(settings: WorkerSettings): void;
  /** Tries every provider afresh, which takes some seconds. `formatDeviceReport` makes it text. */
  diagnose(): Promise<DeviceReport>;
  /** Ends every child process, and rejects the jobs under way. */
  dispose(): void;
}
