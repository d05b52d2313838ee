/** Where writers are on this machine. Nothing here uses the network. */
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { cacheFolder } from '../cache-folder';

const HUB_NAME = /^\w[\w.-]*\/\w[\w.-]*$/;

/** From `bundled`, a folder or a name on the hub. A folder that exists goes before a name that looks the same. */
export function writerFolderOf(choice: string | undefined): string | undefined {
  if (!choice || choice === 'bundled') return undefined;
  return HUB_NAME.test(choice) && !existsSync(choice) ? downloadFolderOf(choice) : path.resolve(choice);
}

/** It exists only once the whole model is there. */
export function downloadFolderOf(name: string): string {
  if (!HUB_NAME.test(name))
    throw new Error(`“${name}” is not a model's name, which has the form owner/model.`);
  return path.join(downloadsFolder(), name);
}

export function isDownloaded(name: string): boolean {
  return existsSync(downloadFolderOf(name));
}

export function downloadedNames(): string[] {
  const foldersIn = (folder: string): string[] =>
    readdirSync(folder, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : []));
  if (!existsSync(downloadsFolder())) return [];
  return foldersIn(downloadsFolder())
    .flatMap((owner) => foldersIn(path.join(downloadsFolder(), owner)).map((model) => `${owner}/${model}`))
    .filter((name) => HUB_NAME.test(name));
}

export function hubNameOf(folder: string): string | undefined {
  const name = path.relative(downloadsFolder(), folder).replaceAll(path.sep, '/');
  return HUB_NAME.test(name) ? name : undefined;
}

/** A folder in Salience's own format has a manifest. */
export function isPretrained(folder: string): boolean {
  return !existsSync(path.join(folder, 'manifest.json'));
}

export function downloadsFolder(): string {
  return path.join(cacheFolder(), 'writers');
}
