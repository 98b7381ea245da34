/** `npm run leakage`: simulated power attacks on the firmware, and the papers' own experiments. */
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { format } from 'prettier';
import { buildLeakageImages } from './lib/images.js';
import { fromRoot, userPath } from './lib/paths.js';
import { command } from './lib/run.js';
import { DEFAULT_TRACES, runExperiment } from '../renode/leakage/experiment.js';
import { successTable } from '../renode/leakage/results.js';
import { parseCount } from '../src/cli/options.js';
import { textTable } from '../src/cli/table.js';

const MOST_TRACES = 2000;
const usage = `Usage: npm run leakage -- [--traces count] [--output file]

  --traces   how many tags or loads an attack may combine: ${DEFAULT_TRACES} by default, at most ${MOST_TRACES}
  --output   the file to write, in place of renode/leakage.json`;

await command(async () => {
  const { values } = parseArgs({
    options: {
      traces: { type: 'string', default: String(DEFAULT_TRACES) },
      output: { type: 'string', default: fromRoot('renode/leakage.json') },
      help: { type: 'boolean' },
    },
  });
  if (values.help) {
    console.log(usage);
    return;
  }
  const traces = parseCount('--traces', values.traces);
  if (traces > MOST_TRACES) throw new Error(`--traces is at most ${MOST_TRACES}; got ${traces}.`);

  const results = await runExperiment(buildLeakageImages(), traces, console.error);
  console.log('\nA simulation: Hamming weight plus Gaussian noise, on emulated firmware.\n');
  console.log(textTable(successTable(results.runs)));
  const path = userPath(values.output);
  writeFileSync(path, await format(JSON.stringify(results), { parser: 'json', printWidth: 100 }));
  console.error(`\nWrote ${path}`);
});
