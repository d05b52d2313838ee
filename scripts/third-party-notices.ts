import { existsSync } from 'node:fs';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { ROOT } from './paths';

interface PackageManifest {
  readonly name: string;
  readonly version: string;
  readonly license: string;
  readonly repository?: string | { readonly url: string };
}

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice|thirdpartynotices)/i;

/**
 * A folder here holds the texts that an npm package leaves out.
 * Those of ONNX Runtime come from the Python wheel of the same release.
 */
const SUPPLIED_LICENCES = path.join(ROOT, 'scripts', 'licences');

/** Writes the licences of the packages that own `bundledFiles`, which are paths from the project's root. */
export async function writeNotices(outFolder: string, bundledFiles: readonly string[]): Promise<void> {
  const folders = new Set(bundledFiles.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
  const notices = await Promise.all([...folders].sort().map((folder) => noticeOf(path.join(ROOT, folder))));
  const text = ['Salience includes the software below.', ...new Set(notices)].join(`\n\n${'='.repeat(80)}\n`);
  await writeFile(path.join(outFolder, 'THIRD-PARTY-NOTICES.txt'), `${text}\n`);
}

async function noticeOf(packageFolder: string): Promise<string> {
  const manifest = await readFile(path.join(packageFolder, 'package.json'), 'utf8');
  const { name, version, license, repository } = JSON.parse(manifest) as PackageManifest;
  const supplied = path.join(SUPPLIED_LICENCES, name.replace(/(?<=^onnxruntime)-(node|web)$/, ''));
  const folder = existsSync(supplied) ? supplied : packageFolder;
  const files = (await readdir(folder)).filter((file) => LICENCE_FILE.test(file));
  const texts = await Promise.all(files.map((file) => readFile(path.join(folder, file), 'utf8')));
  const address = typeof repository === 'object' ? repository.url : (repository ?? '');
  return [`${name} ${version} (${license})\n${address}`, ...texts].map((text) => text.trim()).join('\n\n');
}
