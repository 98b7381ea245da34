/** `npm run firmware`: measures the schemes under Renode, and writes renode/results.json. */
import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { builder } from './lib/images.js';
import { userPath } from './lib/paths.js';
import { command } from './lib/run.js';
import { cpus } from 'cofferdam/emulator';
import { experiments, measure } from '../renode/measure/measure.js';
import * as results from '../renode/measure/results.js';
import { choose, parseCpu, splitNames } from '../src/cli/options.js';
import { textTable } from '../src/cli/table.js';

const usage = `Usage: npm run firmware -- [--cpu name] [--scheme name] [--output file]

  --cpu      ${cpus.join(', ')}
  --scheme   ${results.schemes.join(', ')}
  --output   the file to update, in place of renode/results.json

--cpu and --scheme take several names, repeated or with commas. The default is all.`;

await command(async () => {
  const { values } = parseArgs({
    options: {
      cpu: { type: 'string', multiple: true, default: cpus },
      scheme: { type: 'string', multiple: true, default: [...results.schemes] },
      output: { type: 'string', default: results.resultsPath },
      help: { type: 'boolean' },
    },
  });
  if (values.help) {
    console.log(usage);
    return;
  }
  const cores = splitNames(values.cpu).map(parseCpu);
  const schemes = splitNames(values.scheme).map((name) =>
    choose('--scheme', name, results.schemes),
  );
  const path = userPath(values.output);
  const old = existsSync(path) ? results.readResults(path) : undefined;

  const chosen = experiments.filter(
    (each) => cores.includes(each.cpu) && schemes.includes(each.scheme),
  );
  const fresh = await measure(chosen, builder, console.error);
  console.log(`\nModelled cycles, zero wait states; sizes in bytes. ${fresh.compiler}\n`);
  console.log(table(fresh.rows));
  results.writeResults(old ? results.mergeResults(old, fresh) : fresh, path);
  console.error(`\nWrote ${path}`);
});

function table(rows: results.Row[]): string {
  const names = [
    'cpu',
    'scheme',
    'variant',
    'operation',
    'bytes',
    'instructions',
    'cycles',
  ] as const;
  const sizes = ['flash', 'ram', 'stack'] as const;
  return textTable([
    [...names, 'slow multiplier', ...sizes],
    ...rows.map((row) => [
      ...names.map((name) => row[name]),
      row.cyclesSlowMultiplier ?? '',
      ...sizes.map((name) => row[name]),
    ]),
  ]);
}
