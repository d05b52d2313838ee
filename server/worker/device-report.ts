import { providerLabel } from '../runtime/providers';
import type { DeviceReport } from './devices';

/** A plain-text table, for a terminal or an output channel. */
export function formatDeviceReport({ platform, setting, rows }: DeviceReport): string {
  const formatRow = (model: string, provider: string, time: string, verdict: string): string =>
    `${model.padEnd(8)}${provider.padEnd(10)}${time.padStart(10)}  ${verdict}`;
  return [
    `Platform ${platform}, device setting ${setting}`,
    '',
    formatRow('Model', 'Provider', 'Warm-up', 'Verdict'),
    ...rows.map(({ model, provider, milliseconds, passedOver }) =>
      formatRow(
        model,
        providerLabel(provider),
        milliseconds === undefined ? '-' : `${milliseconds.toFixed(1)} ms`,
        passedOver ?? 'in use',
      ),
    ),
  ].join('\n');
}
