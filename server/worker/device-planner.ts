import { gpuProvidersOf, PLATFORM, providerLabel, type Provider } from '../runtime/providers';
import { chooseProvider, deviceState, explainNoGpu, objectionTo } from './device-choice';
import { MODEL_NAMES, type DeviceReport, type DeviceRow, type DeviceSetting } from './devices';
import type { DeviceState, ModelName, Placement, Trials } from './devices';
import type { JobError } from './jobs';
import { failedTrial, runTrial, type TrialOptions } from './trial';
import { recallTrials, rememberTrials } from './trial-memory';

const GPUS = gpuProvidersOf(PLATFORM);
const ON_CPU: Placement = { ranker: 'cpu', writer: 'cpu' };

/** Decides where the models run under one device setting, from trials that it runs or remembers. */
export class DevicePlanner {
  private readonly trials: Record<ModelName, Trials>;
  private readonly lifetime = new AbortController();
  /** Trials run one at a time, or they would time each other. */
  private queue: Promise<unknown> = Promise.resolve();
  private requiredTrials: Promise<void> | undefined;
  private abandonment: string | undefined;

  constructor(
    private readonly setting: DeviceSetting,
    private readonly options: TrialOptions,
  ) {
    this.trials = { ranker: this.recall('ranker'), writer: this.recall('writer') };
  }

  /** Only `gpu` waits for trials. `auto` goes by what is known, which at first means the CPU. */
  async plan(): Promise<DeviceState> {
    if (this.setting === 'gpu') await (this.requiredTrials ??= this.completeTrials());
    if (this.abandonment) return deviceState(ON_CPU, this.abandonment);
    const placement = { ranker: this.choose('ranker'), writer: this.choose('writer') };
    const denied = this.setting === 'gpu' && MODEL_NAMES.find((model) => placement[model] === 'cpu');
    return deviceState(placement, denied ? explainNoGpu(this.trials[denied], GPUS) : undefined);
  }

  /** Tries what has not been tried, until each model has a GPU or none is left. */
  completeTrials(): Promise<void> {
    return this.enqueue(async () => {
      if (this.setting === 'cpu' || this.abandonment || GPUS.length === 0) return;
      for (const model of MODEL_NAMES) {
        for (const provider of ['cpu', ...GPUS] as const) {
          if (this.choose(model) !== 'cpu') break;
          if (!this.trials[model][provider]) await this.try(model, provider);
        }
      }
    });
  }

  /** Forgets every earlier result, so it is also how a mended driver gets its second chance. */
  diagnose(): Promise<DeviceReport> {
    return this.enqueue(async () => {
      for (const model of MODEL_NAMES) {
        for (const provider of ['cpu', ...GPUS] as const) await this.try(model, provider);
      }
      this.abandonment = undefined;
      const rows = MODEL_NAMES.flatMap((model) => this.rowsOf(model));
      return { platform: PLATFORM, setting: this.setting, rows };
    });
  }

  /** A worker failed under `placement`. From now on everything runs on the CPU. */
  abandon(placement: Placement, error: JobError): void {
    if (this.abandonment) return;
    for (const model of MODEL_NAMES.filter((model) => placement[model] !== 'cpu')) {
      this.trials[model][placement[model]] = failedTrial(error);
      rememberTrials(this.options.folders[model], this.trials[model]);
      this.abandonment = `${providerLabel(placement[model])} failed, so Salience runs on the CPU. ${error.message}`;
    }
  }

  dispose(): void {
    this.lifetime.abort();
  }

  private choose(model: ModelName): Provider {
    return chooseProvider(this.setting, this.trials[model], GPUS);
  }

  /** Whoever asks for `gpu` may have just installed a driver, and a refusal is quick and harmless. */
  private recall(model: ModelName): Trials {
    const trials = recallTrials(this.options.folders[model]);
    if (this.setting !== 'gpu') return trials;
    return Object.fromEntries(Object.entries(trials).filter(([, trial]) => trial.outcome !== 'refused'));
  }

  private async try(model: ModelName, provider: Provider): Promise<void> {
    const trials = this.trials[model];
    // A model that fails on the CPU is at fault itself, and says nothing about this machine's GPU.
    if (provider !== 'cpu' && trials.cpu?.outcome !== 'timed') return;
    trials[provider] = await runTrial(model, provider, this.options, this.lifetime.signal);
    if (trials.cpu?.outcome === 'timed') rememberTrials(this.options.folders[model], trials);
  }

  private rowsOf(model: ModelName): DeviceRow[] {
    const trials = this.trials[model];
    const chosen = this.choose(model);
    return [...GPUS, 'cpu' as const].map((provider) => {
      const trial = trials[provider];
      const failure = trial?.outcome === 'timed' ? undefined : trial?.reason;
      const objection = provider === 'cpu' ? failure : objectionTo(provider, this.setting, trials);
      return {
        model,
        provider,
        milliseconds: trial?.outcome === 'timed' ? trial.milliseconds : undefined,
        passedOver: objection ?? (provider === chosen ? undefined : `${providerLabel(chosen)} is preferred`),
      };
    });
  }

  private enqueue<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }
}
