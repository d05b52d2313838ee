import path from 'node:path';

export const ROOT = path.resolve(__dirname, '..');
export const DIST = path.join(ROOT, 'dist');

export const vsixOf = (target: string): string => path.join(ROOT, `salience-${target}.vsix`);
