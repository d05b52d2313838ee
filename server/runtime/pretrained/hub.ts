/** The product's only use of the network. It sends a model's name, and nothing of any document. */
import * as z from 'zod/mini';
import { layoutOf } from './layout';

const listing = z.array(
  z.object({
    path: z.string(),
    size: z.optional(z.number()),
    lfs: z.optional(z.object({ oid: z.string() })),
  }),
);

export interface HubFile {
  readonly path: string;
  readonly bytes: number;
  /** The hub gives it for large files. */
  readonly sha256: string | undefined;
}

export function hubAddress(): string {
  return (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/+$/, '');
}

/** The files that the writer needs, of the many that its repository may hold. */
export async function listFiles(name: string, signal?: AbortSignal): Promise<HubFile[]> {
  const response = await get(`api/models/${name}/tree/main?recursive=true`, name, signal);
  const { data: entries } = listing.safeParse(await response.json().catch(() => undefined));
  signal?.throwIfAborted();
  if (!entries) throw new Error(`${hubAddress()} did not answer with a list of files.`);
  const paths = entries.map(({ path }) => path);
  const { files } = layoutOf(name, paths);
  return entries
    .filter(({ path }) => files.includes(path))
    .map(({ path, size = 0, lfs }) => ({ path, bytes: size, sha256: lfs?.oid }));
}

export async function openFile(
  name: string,
  { path }: HubFile,
  signal?: AbortSignal,
): Promise<AsyncIterable<Uint8Array>> {
  const { body } = await get(`${name}/resolve/main/${path}`, `${name}/${path}`, signal);
  return body as unknown as AsyncIterable<Uint8Array>;
}

async function get(route: string, subject: string, signal: AbortSignal | undefined): Promise<Response> {
  const response = await fetch(`${hubAddress()}/${route}`, { signal }).catch((error: Error) => {
    signal?.throwIfAborted();
    const { code, message } = (error.cause ?? error) as NodeJS.ErrnoException;
    throw new Error(`${hubAddress()} cannot be reached (${code ?? message}).`, { cause: error });
  });
  if (response.ok) return response;
  await response.body?.cancel();
  // The hub answers alike for a model that is private and one that does not exist.
  const problem = [401, 403, 404].includes(response.status) ? 'has no public' : 'failed to send';
  throw new Error(`${hubAddress()} ${problem} ${subject} (status ${response.status}).`);
}
