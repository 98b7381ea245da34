import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { unavailable } from './errors.js';

export function cacheFolder(): string {
  return resolve(process.env.COFFERDAM_CACHE ?? join(homedir(), '.cache', 'cofferdam'));
}

/** Written last, so that an interrupted install starts again. */
const MARKER = '.installed';

/** The path that the user gave for a tool in `COFFERDAM_<NAME>`, if any. */
export function namedByUser(name: string): string | undefined {
  const variable = `COFFERDAM_${name.toUpperCase().replace(/\W/g, '_')}`;
  const path = process.env[variable];
  if (path === undefined) return undefined;
  if (!existsSync(path)) throw unavailable(`${variable} names ${path}, which does not exist.`);
  return resolve(path);
}

export function findOnPath(program: string): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find((path) => existsSync(path));
}

/** The cache folder of a tool, if it has been installed there. */
export function installed(name: string, version: string): string | undefined {
  const folder = join(cacheFolder(), `${name}-${version}`);
  return existsSync(join(folder, MARKER)) ? folder : undefined;
}

/** The cache folder of a tool, filled by `install` on first use. */
export function cached(name: string, version: string, install: (folder: string) => void): string {
  const folder = join(cacheFolder(), `${name}-${version}`);
  if (!installed(name, version)) {
    console.error(`Installing ${name} ${version} into ${folder}`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(cacheFolder(), { recursive: true });
    install(folder);
    writeFileSync(join(folder, MARKER), '');
  }
  return folder;
}
