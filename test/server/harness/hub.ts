/** A local server that answers the two routes of Hugging Face that Salience uses. */
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { onTestFinished, vi } from 'vitest';

export const MODEL = 'acme/writer';

/** Laid out as a summarizer, but no graph in it can be loaded. */
export const BROKEN_MODEL: Readonly<Record<string, Buffer>> = {
  'README.md': Buffer.from('Not needed.'),
  'config.json': Buffer.from('{}'),
  'tokenizer.json': Buffer.from('{}'),
  'tokenizer_config.json': Buffer.from('{}'),
  'onnx/encoder_model.onnx': Buffer.alloc(4e6, 1),
  'onnx/encoder_model_quantized.onnx': Buffer.alloc(1e6, 2),
  'onnx/decoder_model_merged_quantized.onnx': Buffer.alloc(1.5e6, 3),
};

export interface Hub {
  readonly address: string;
  readonly requests: string[];
  /** What happens halfway through the decoder's file. */
  fault?: 'stalls' | 'disconnects' | 'corrupts';
  /** Resolves when a fault first strikes. */
  readonly faulted: Promise<void>;
}

/** Serves `files` as `MODEL` for the current test, whose processes find it through HF_ENDPOINT. */
export async function startHub(files = BROKEN_MODEL): Promise<Hub> {
  let onFault: () => void;
  const send = (name: string, response: ServerResponse): void => {
    const content = files[name];
    response.setHeader('content-length', content.length);
    if (!hub.fault || !name.includes('decoder')) return void response.end(content);
    const half = content.subarray(0, content.length / 2);
    response.write(half, () => {
      if (hub.fault === 'disconnects') response.destroy();
      if (hub.fault === 'corrupts') response.end(Buffer.alloc(content.length - half.length));
      onFault();
    });
  };
  const server = createServer(({ url = '' }, response) => {
    hub.requests.push(url);
    const [, toFetch] = url.split(`/${MODEL}/resolve/main/`);
    const [, stored] = url.split('/storage/');
    if (url === `/api/models/${MODEL}/tree/main?recursive=true`) response.end(JSON.stringify(listing(files)));
    else if (toFetch) response.writeHead(302, { location: `/storage/${toFetch}` }).end();
    else if (stored) send(stored, response);
    else response.writeHead(401).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const hub: Hub = {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests: [],
    faulted: new Promise((resolve) => (onFault = resolve)),
  };
  vi.stubEnv('HF_ENDPOINT', hub.address);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.close().closeAllConnections();
  });
  return hub;
}

/** Every file and folder where writers are kept, partial ones too. */
export function keptWriterFiles(cache = process.env.XDG_CACHE_HOME!): string[] {
  const folder = path.join(cache, 'salience/writers');
  return existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort() : [];
}

function listing(files: Readonly<Record<string, Buffer>>): object[] {
  return Object.entries(files).map(([name, content]) => ({
    type: 'file',
    path: name,
    size: content.length,
    lfs: name.endsWith('.onnx') ? { oid: createHash('sha256').update(content).digest('hex') } : undefined,
  }));
}
