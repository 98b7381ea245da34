/** `npm run record-lab`: records what the lab shows of real firmware, so that it runs on Node alone. */
import { writeFileSync } from 'node:fs';
import { format } from 'prettier';
import { recordAes } from '../renode/lab/aes-traces.js';
import { innerLoop } from '../renode/lab/inner-loop.js';
import { buildImages } from './lib/images.js';
import { fromRoot } from './lib/paths.js';
import { command } from './lib/run.js';

async function write(name: string, results: object): Promise<void> {
  const path = fromRoot('renode', name);
  writeFileSync(path, await format(JSON.stringify(results), { parser: 'json', printWidth: 100 }));
  console.error(`Wrote ${path}`);
}

await command(async () => {
  const [victim, m4] = buildImages('m4', ['lab_victim', 'mac611_fast']);
  const [m0plus] = buildImages('m0plus', ['mac611_fast']);
  await write('aes-traces.json', await recordAes(victim));
  await write('inner-loops.json', {
    m4: await innerLoop('m4', m4),
    m0plus: await innerLoop('m0plus', m0plus),
  });
});
