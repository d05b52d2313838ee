import { homedir } from 'node:os';
import path from 'node:path';

/** The editor and the command line share it. */
export function cacheFolder(): string {
  const cache = process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || path.join(homedir(), '.cache');
  return path.join(cache, 'salience');
}
