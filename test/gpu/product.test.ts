import { beforeAll, describe, expect, it } from 'vitest';
import type { DeviceReport } from '../../server/worker/devices';
import { jsonLines, salience } from '../server/harness/command-line';
import { sandbox } from '../server/harness/sandbox';
import { PROPOSAL } from '../server/harness/texts';
import { useSoftwareAdapter } from './software-adapter';

beforeAll(useSoftwareAdapter);

function summarizeOn(device: string) {
  const args = [
    'summarize',
    '--json',
    '--language',
    'markdown',
    '--length',
    'short',
    '--device',
    device,
    '-',
  ];
  return jsonLines(salience(args, { input: PROPOSAL }))[0];
}

describe('the built product on a software adapter', () => {
  it("finds it too slow for auto, and with gpu gives the CPU's scores and summary", () => {
    sandbox();
    const { rows } = JSON.parse(salience(['devices', '--json']).stdout) as DeviceReport;
    const tooSlow = { passedOver: expect.stringContaining('slower than the CPU') };
    expect(rows.filter(({ provider }) => provider === 'webgpu')).toMatchObject([tooSlow, tooSlow]);

    const cpu = summarizeOn('auto');
    expect(cpu.device).toBe('cpu');
    expect(summarizeOn('gpu')).toEqual({
      ...cpu,
      device: 'webgpu',
      sentences: cpu.sentences.map((sentence) => ({ ...sentence, score: expect.closeTo(sentence.score, 3) })),
    });
  });
});
