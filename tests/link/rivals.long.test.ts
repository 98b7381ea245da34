import { readFileSync } from 'node:fs';
import { link } from 'cofferdam/link';
import { fileStore } from 'cofferdam/store/file';
import { expect, test } from 'vitest';
import { killAtRandom } from '../support/rivals.js';
import { temporaryFolder } from '../support/temporary.js';

test('8 processes share a link, and 100 are killed: no counter repeats, no frame passes twice', async () => {
  const folder = temporaryFolder();
  await link.create({ device: fileStore(`${folder}/device`), host: fileStore(`${folder}/host`) });
  const program = new URL('rival-process.js', import.meta.url);
  const accepted = await killAtRandom(program, [folder], 8, 100);
  const wire = new BigUint64Array(new Uint8Array(readFileSync(`${folder}/wire`)).buffer);
  const sent = wire.filter((_, i) => i % 2 === 0);
  expect(accepted.length).toBeGreaterThanOrEqual(100);
  expect(new Set(sent).size).toBe(sent.length);
  expect(new Set(accepted).size).toBe(accepted.length);
  console.log(`100 kills over ${sent.length} frames sent and ${accepted.length} accepted`);
});
