/** Finds the outside programs: the one that the user names, then the cache's, then PATH's. */
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cached, findOnPath, installed, namedByUser } from './cache.js';
import { unavailable } from './errors.js';

/** The version that `cofferdam setup` installs, and that the tests run. */
export const RENODE_VERSION = '1.16.1';

const OWN_RENODE = `put a .NET build of Renode ${RENODE_VERSION} on PATH, or name it in COFFERDAM_RENODE`;

export interface Installation {
  launcher: string;
  /** The conda environment that holds it, if one does. */
  prefix?: string;
}

function findRenode(): Installation | undefined {
  const path = namedByUser('renode') ?? installed('renode', RENODE_VERSION) ?? findOnPath('renode');
  if (path === undefined) return undefined;
  const launcher = statSync(path).isDirectory() ? join(path, 'bin/renode') : path;
  if (!existsSync(launcher))
    throw unavailable(`Renode is missing: there is no ${launcher}. Check COFFERDAM_RENODE.`);
  const prefix = dirname(dirname(realpathSync(launcher)));
  return existsSync(join(prefix, 'conda-meta')) ? { launcher, prefix } : { launcher };
}

export function requireRenode(): Installation {
  const renode = findRenode();
  if (renode) return renode;
  throw unavailable(`Renode is missing. Run \`cofferdam setup\`, or ${OWN_RENODE}.`);
}

export function renodeVersion({ prefix }: Installation): string {
  const records = prefix ? readdirSync(join(prefix, 'conda-meta')).join('\n') : '';
  return /^renode-cli-([\d.]+)/m.exec(records)?.[1] ?? 'unknown';
}

/** Installs Renode into the cache, unless there is one already. `force` overlooks PATH's. */
export function installRenode(force: boolean): Installation {
  if (force || !findRenode()) {
    cached('renode', RENODE_VERSION, (folder) => {
      const conda = ['micromamba', 'mamba', 'conda'].map(findOnPath).find(Boolean);
      if (!conda)
        throw unavailable(
          `Installing Renode takes micromamba, mamba or conda on PATH. Install one, or ${OWN_RENODE}.`,
        );
      const from = [
        '--override-channels',
        '--channel',
        'conda-forge',
        `renode-cli=${RENODE_VERSION}`,
      ];
      const { status } = spawnSync(conda, ['create', '--yes', '--prefix', folder, ...from], {
        stdio: ['ignore', 2, 2],
      });
      if (status !== 0)
        throw unavailable(`${conda} could not install Renode. Try again, or ${OWN_RENODE}.`);
    });
  }
  return requireRenode();
}

export type Binutil = 'addr2line' | 'objdump' | 'readelf';

/** Binutils are a system package, which this package never installs itself. */
export function requireBinutil(name: Binutil): string {
  const beside = namedByUser('arm-none-eabi-gcc')?.replace(/gcc$/, name);
  const path = beside ?? findOnPath(`arm-none-eabi-${name}`);
  if (path && existsSync(path)) return path;
  throw unavailable(
    `arm-none-eabi-${name} is missing. Install GNU binutils for ARM (the package binutils-arm-none-eabi on Debian and Ubuntu), or put the Arm GNU Toolchain on PATH.`,
  );
}
