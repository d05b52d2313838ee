import { readdirSync, readFileSync, truncateSync, unlinkSync, writeFileSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { beforeEach, describe, expect, it } from 'vitest';
import { jsonLines, salience } from './harness/command-line';
import { copyInstallation, sandbox } from './harness/sandbox';
import { PROPOSAL } from './harness/texts';

let installFolder: string;
beforeEach(() => void (installFolder = copyInstallation(sandbox())));

const summarize = (...flags: string[]) =>
  jsonLines(salience(['summarize', '--json', ...flags, '-'], { input: PROPOSAL, installFolder }))[0];

describe('a copy of dist/ and models/', () => {
  it('works without node_modules, and takes a writer from any folder', () => {
    const bundled = summarize();
    expect(bundled.summary).not.toEqual([]);
    const writer = path.join(installFolder, 'models/writer');
    expect(summarize('--writer', path.relative('.', writer))).toEqual({ ...bundled, writer });
  });

  it('says so when the native binding is missing or does not load', () => {
    const runtime = path.join(installFolder, 'dist/runtime');
    const script = readFileSync(path.join(runtime, 'index.js'));
    unlinkSync(runtime);
    mkdirSync(runtime);
    writeFileSync(path.join(runtime, 'index.js'), script);
    expect(summarize().error).toMatch(/^ONNX Runtime cannot be loaded.*onnxruntime_binding\.node/);

    writeFileSync(path.join(runtime, 'onnxruntime_binding.node'), 'built for another system');
    expect(summarize('--device', 'gpu').error).toMatch(/^ONNX Runtime cannot be loaded.*Install the build/);
  });

  it.each(['ranker', 'writer'])("names the %s's truncated file and the cause", (model) => {
    const folder = path.join(installFolder, 'models', model);
    const [graph] = readdirSync(folder).filter((name) => name.endsWith('.onnx'));
    truncateSync(path.join(folder, graph), 1000);
    const { error } = summarize();
    expect(error).toContain(path.join(model, graph));
    expect(error).toMatch(/truncated/);
  });

  it('names a manifest of a later format', () => {
    const file = path.join(installFolder, 'models/writer/manifest.json');
    writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), format: 999 }));
    expect(summarize().error).toMatch(/manifest\.json.*format/s);
  });

  it("names a writer folder that does not exist, and gives the bundled writer's summary", () => {
    const { summary, writer, notices } = summarize('--writer', path.join(installFolder, 'nowhere'));
    expect({ summary, writer }).toEqual({ summary: summarize().summary, writer: 'bundled' });
    expect(notices).toEqual([expect.stringMatching(/nowhere could not be used.*no such folder/)]);
  });
});
