/** `npm run export-c`: copies out the C that some schemes need, as a project of its own. */
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { choose, parseCpu, splitNames } from '../src/cli/firmware/options.js';
import { userPath } from './lib/paths.js';
import { projectFiles } from './export-c/project.js';
import { curves, schemes, select, variants, type Request } from './export-c/selection.js';
import { neededFiles } from './export-c/sources.js';
import { fromRoot } from './lib/paths.js';
import { command } from './lib/run.js';

const usage = `Usage: npm run export-c -- folder --scheme name [--cpu name] [--curve name] [--variant name]

  --scheme    ${schemes.join(', ')}; several, repeated or with commas
  --cpu       m4, m0plus: that core's tuned back ends, in place of portable C
  --curve     ${curves.join(', ')}; the first is the default
  --variant   MAC611's: ${variants.join(', ')}; the first is the default`;

await command(() => {
  const { values, positionals } = parseArgs({
    options: {
      scheme: { type: 'string', multiple: true },
      cpu: { type: 'string' },
      curve: { type: 'string' },
      variant: { type: 'string' },
      help: { type: 'boolean' },
    },
    allowPositionals: true,
  });
  if (values.help) {
    console.log(usage);
    return;
  }
  if (positionals.length !== 1 || !values.scheme) throw new Error(usage);
  const { cpu, curve, variant } = values;
  const request: Request = {
    schemes: splitNames(values.scheme).map((name) => choose('--scheme', name, schemes)),
    cpu: cpu === undefined ? cpu : parseCpu(cpu),
    curve: curve === undefined ? curve : choose('--curve', curve, curves),
    variant: variant === undefined ? variant : choose('--variant', variant, variants),
  };
  const folder = userPath(positionals[0]);
  if (existsSync(folder) && !(statSync(folder).isDirectory() && readdirSync(folder).length === 0)) {
    throw new Error(`${folder} exists and is not an empty folder. Nothing was written.`);
  }

  const files = exportedFiles(request);
  for (const [path, contents] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  console.log(`Wrote ${files.length} files to ${folder}. Its README.md says how to build them.`);
  if (!cpu) console.log('This is portable C. For a Cortex-M, --cpu m4 or --cpu m0plus is faster.');
});

function exportedFiles(request: Request): [string, string | Buffer][] {
  const selection = select(request);
  const copies = neededFiles(selection);
  const paths = [...copies.keys()];
  const thirdParty = paths.some((path) => path.startsWith('mcl/'))
    ? ['THIRD-PARTY-LICENSES.md']
    : [];
  for (const licence of ['LICENSE', ...thirdParty]) copies.set(licence, fromRoot(licence));
  return [
    ...[...copies].map(([path, file]): [string, Buffer] => [path, readFileSync(file)]),
    ...Object.entries(projectFiles(request, selection.definitions, paths)),
  ];
}
