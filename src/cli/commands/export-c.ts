import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { exportedFiles } from '../../export-c/export.js';
import {
  cpus,
  curves,
  hasVerifier,
  schemesWith,
  targets,
  variants,
} from '../../export-c/selection.js';
import { badInput, command } from '../command.js';
import { choose, chooseCpu, splitNames } from '../options.js';
import { say } from '../terminal.js';

const indent = `\n${' '.repeat(20)}`;
const inRows = (names: string[]): string => names.join(', ').replace(/(.{40,}?,) /g, `$1${indent}`);

export const exportC = command({
  summary: 'Copy out the C of some schemes, as a library of its own',
  usage: 'export-c <folder> --scheme <names> [options]',
  details: `
Fills <folder>, which must be new or empty, with the sources that the schemes
need, and build files for make, CMake, Zephyr and PlatformIO. The pairing
schemes also need mcl's sources: cargo fetches them, unless COFFERDAM_MCL names
a folder that holds them.

  --scheme <names>  One or more, repeated or with commas:
                    ${inRows(schemesWith())}
  --cpu <name>      Take tuned code in place of portable C:
                    ${cpus.map((cpu) => `${cpu}, for ${targets[cpu].runsOn}`).join(indent)}
  --verify-only     Leave out the signing side of ${schemesWith(hasVerifier).join(', ')}
  --curve <name>    For the pairing schemes: ${curves.join(', ')}
  --variant <name>  For MAC611: ${variants.join(', ')}. For LMS: fast, small

The first curve and the first variant are the defaults.`,
  operands: 1,
  options: {
    scheme: { type: 'string', multiple: true },
    cpu: { type: 'string' },
    'verify-only': { type: 'boolean' },
    curve: { type: 'string' },
    variant: { type: 'string' },
  },
  run([folder], { scheme, cpu, curve, variant, 'verify-only': verifyOnly }) {
    const known = schemesWith();
    if (!scheme) throw badInput(`Expected --scheme, with one or more of ${known.join(', ')}.`);
    const request = {
      schemes: [...new Set(splitNames(scheme).map((name) => choose('--scheme', name, known)))],
      cpu: cpu === undefined ? cpu : chooseCpu(cpu, cpus),
      curve: curve === undefined ? curve : choose('--curve', curve, curves),
      variant: variant === undefined ? variant : choose('--variant', variant, variants),
      verifyOnly,
    };
    if (existsSync(folder) && !(statSync(folder).isDirectory() && !readdirSync(folder).length)) {
      throw badInput(`${folder} exists and is not an empty folder. Nothing was written.`);
    }

    const files = exportedFiles(request);
    for (const [path, contents] of files) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), contents);
    }
    say(`Wrote ${files.size} files to ${folder}. Its README.md says how to build them.`);
    if (!cpu) say(`This is portable C. With --cpu (${cpus.join(', ')}) it is faster.`);
    return Promise.resolve();
  },
});
