import { join } from 'node:path';
import { merkle } from 'cofferdam/merkle';
import { fileStore } from 'cofferdam/store/file';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../support/temporary.js';
import { params, signersOn, testRivalSigners } from './rival-signers.js';

testRivalSigners({ rounds: 3, killsInEachRound: 6 });

test('the signers do race: on a store that hides lost writes, an index repeats', async () => {
  const folder = join(temporaryFolder(), 'key');
  await merkle.generateKey({ params, store: fileStore(folder), workers: 0 });
  const { indices, start, until } = signersOn({ folder, careless: true });
  const repeated = () => new Set(indices).size < indices.length;
  [1, 1, 1].forEach((reserve) => start(reserve));
  await until(() => repeated() || indices.length > 2000);
  expect(repeated()).toBe(true);
});

test("the first release's file store can share a folder with this one", async () => {
  const folder = join(temporaryFolder(), 'key');
  await merkle.generateKey({ params, store: fileStore(folder), workers: 0 });
  const { indices, start, until, stop } = signersOn({ folder });
  const signers = [true, false, false].map((released) => start(1, { released }));
  await until(() => signers.every(({ signed }) => signed >= 15));
  await stop();
  expect(indices.length - new Set(indices).size, 'indices used twice').toBe(0);
  expect((await merkle.openSigner({ store: fileStore(folder) })).nextIndex).toBeGreaterThan(
    Math.max(...indices),
  );
});
