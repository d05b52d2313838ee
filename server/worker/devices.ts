/** The words in which the client speaks of devices. */
import type { Provider } from '../runtime/providers';

export type DeviceSetting = 'auto' | 'cpu' | 'gpu';

export const MODEL_NAMES = ['ranker', 'writer'] as const;
export type ModelName = (typeof MODEL_NAMES)[number];

export type Placement = Readonly<Record<ModelName, Provider>>;

export interface DeviceState extends Placement {
  /** For a status line: "CPU", "WebGPU", "WebGPU (ranker), CPU (writer)". */
  readonly label: string;
  /** Set when the user should be told: `gpu` found none, or a provider failed while in use. */
  readonly warning: string | undefined;
}

/** What came of warming one model up on one provider. */
export type Trial =
  | { readonly outcome: 'timed'; readonly milliseconds: number }
  /** `refused`: the model would not load there. `broke`: it threw in a run, hung or killed the process. */
  | { readonly outcome: 'refused' | 'broke'; readonly reason: string };

export type Trials = Partial<Record<Provider, Trial>>;

export interface DeviceReport {
  readonly platform: string;
  readonly setting: DeviceSetting;
  readonly rows: readonly DeviceRow[];
}

export interface DeviceRow {
  readonly model: ModelName;
  readonly provider: Provider;
  /** Of one warm-up, if it ran. */
  readonly milliseconds: number | undefined;
  /** Why it is not used. Not set on the provider that is. */
  readonly passedOver: string | undefined;
}
