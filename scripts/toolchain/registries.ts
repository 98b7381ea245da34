import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from '../lib/paths.js';
import { run } from '../lib/run.js';
import { cached, client, findOnPath, namedByUser } from './cache.js';

/** Installers report on standard error, so that a command's own output stays clean. */
const showProgress = { stdio: ['inherit', 2, 2] } satisfies Parameters<typeof run>[2];

/** A conda-forge environment that holds `packages`. */
export function fromConda(name: string, version: string, packages: string[]): string {
  const install = (folder: string): void => {
    const args = ['create', '--yes', '--prefix', folder, '--channel', 'conda-forge', ...packages];
    run(client('micromamba', name), args, showProgress);
  };
  return namedByUser(name) ?? cached(name, version, install);
}

/** The folder of an npm package that is too large, or too seldom used, for `devDependencies`. */
export function fromNpm(name: string, version: string, companions: string[] = []): string {
  const install = (folder: string): void => {
    const packages = [`${name}@${version}`, ...companions];
    run(client('npm', name), ['install', '--prefix', folder, ...packages], showProgress);
  };
  const folderName = name.replace('@', '').replace('/', '-');
  return (
    namedByUser(folderName) ?? join(cached(folderName, version, install), 'node_modules', name)
  );
}

/** A folder inside a crate that the `Cargo.lock` in the checkout's folder `pins` names. */
export function fromCrate(
  name: string,
  version: string,
  pins: string,
  folderInCrate: string,
): string {
  const install = (folder: string): void => {
    const manifest = fromRoot(pins, 'Cargo.toml');
    const crates = join(folder, 'crates');
    const args = ['vendor', '--locked', '--manifest-path', manifest, crates];
    run(client('cargo', name), args, { stdio: ['inherit', 'ignore', 2] });
    cpSync(join(crates, folderInCrate), folder, { recursive: true });
    rmSync(crates, { recursive: true });
  };
  return namedByUser(name) ?? cached(name, version, install);
}

/** A folder for `PYTHONPATH` that holds a package from PyPI. */
export function fromPypi(name: string, version: string, companions: string[] = []): string {
  const install = (folder: string): void => {
    const args = ['install', '--quiet', '--target', folder, `${name}==${version}`, ...companions];
    run(fromDebian('pip3', ['python3-pip']), args, showProgress);
  };
  return namedByUser(name) ?? cached(name, version, install);
}

/** A jar from Maven Central. */
export function fromMaven(group: string, name: string, version: string): string {
  const install = (folder: string): void => {
    const what = [`-Dartifact=${group}:${name}:${version}`, `-DoutputDirectory=${folder}`];
    run(fromDebian('mvn', ['maven']), ['--batch-mode', 'dependency:copy', ...what], showProgress);
  };
  return namedByUser(name) ?? join(cached(name, version, install), `${name}-${version}.jar`);
}

/** A program from Debian's `packages`, installed unless `find` finds it already. */
export function fromDebian(
  program: string,
  packages: string[],
  find: () => string | undefined = () => findOnPath(program),
): string {
  const present = namedByUser(program) ?? find();
  if (present) return present;
  if (findOnPath('apt-get')) {
    console.error(`Installing ${packages.join(', ')}`);
    aptGet(['update']);
    aptGet(['install', '--yes', '--no-install-recommends', ...packages]);
  }
  const installed = find();
  if (installed) return installed;
  throw new Error(`${program} is missing. Install your system's ${packages.join(', ')}.`);
}

function aptGet(args: string[]): void {
  const line = ['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', ...args];
  const [program, ...rest] = process.getuid?.() === 0 ? line : ['sudo', ...line];
  run(program, rest, showProgress);
}
