import type { ChildProcess } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { onTestFinished } from 'vitest';
import { WorkerClient, type ClientOptions, type WorkerSettings } from '../../../server/worker/client';
import type { DeviceState } from '../../../server/worker/devices';
import { ROOT } from './sandbox';

export interface WatchedClient {
  readonly client: WorkerClient;
  /** Every process started from now on, trials included. */
  readonly children: ChildProcess[];
  readonly states: DeviceState[];
}

/** A client of the built worker that lasts for the current test. */
export function startClient(settings: WorkerSettings, options: ClientOptions = {}): WatchedClient {
  const children: ChildProcess[] = [];
  const states: DeviceState[] = [];
  const onChild = (message: unknown): void =>
    void children.push((message as { process: ChildProcess }).process);
  subscribe('child_process', onChild);
  const client = new WorkerClient(settings, {
    installFolder: ROOT,
    onDeviceChange: (state) => states.push(state),
    ...options,
  });
  onTestFinished(() => {
    client.dispose();
    unsubscribe('child_process', onChild);
  });
  return { client, children, states };
}
