/** Finds the outside programs: the one that the user names, then PATH's, then the cache's. */
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findOnPath, installed, namedByUser } from './cache.js';

/** The version that `cofferdam setup` installs, and that the tests run. */
export const RENODE_VERSION = '1.16.1';

export interface Renode {
  launcher: string;
  /** The conda environment that holds it, if one does. */
  prefix?: string;
}

export function findRenode(): Renode | undefined {
  const path = namedByUser('renode') ?? findOnPath('renode') ?? installed('renode', RENODE_VERSION);
  if (path === undefined) return undefined;
  const launcher = statSync(path).isDirectory() ? join(path, 'bin/renode') : path;
  if (!existsSync(launcher)) throw new Error(`Renode is missing: there is no ${launcher}.`);
  const prefix = dirname(dirname(realpathSync(launcher)));
  return existsSync(join(prefix, 'conda-meta')) ? { launcher, prefix } : { launcher };
}

export function requireRenode(): Renode {
  const renode = findRenode();
  if (renode) return renode;
  throw new Error('Renode is missing. Run `cofferdam setup`, or put your own `renode` on PATH.');
}

export function renodeVersion({ prefix }: Renode): string {
  const records = prefix ? readdirSync(join(prefix, 'conda-meta')).join('\n') : '';
  return /^renode-cli-([\d.]+)/m.exec(records)?.[1] ?? 'unknown';
}

export type Binutil = 'addr2line' | 'objdump' | 'readelf';

export function findBinutil(name: Binutil): string | undefined {
  const compiler = namedByUser('arm-none-eabi-gcc');
  return compiler?.replace(/gcc$/, name) ?? findOnPath(`arm-none-eabi-${name}`);
}
