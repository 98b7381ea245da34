/** Outside Node, the module hashes the message. That must give what Node's hashes give. */
import { platformHash } from '#hash';
import { expect, test, vi } from 'vitest';
import { seededMerkleKey } from '../../src/inspect/merkle/seeded.js';
import { memoryStore } from '../../src/store/index.js';
import { flipBit, seededBytes } from '../support/bytes.js';

vi.mock('#hash', { spy: true });

test.each([
  ['LMS-SHA2_192_H5_W2', 40],
  ['HSS-SHAKE256_256_H5_W2', 48],
  ['XMSSMT-SHA2_20/4_256', 96],
] as const)('%s', async (params, length) => {
  const text = seededBytes(1, 60_000);
  const makeKey = () =>
    seededMerkleKey(seededBytes(2, length), { params, store: memoryStore(), workers: 0 });
  vi.mocked(platformHash).mockReset();
  const signature = await (await makeKey()).sign(text);

  vi.mocked(platformHash).mockReturnValue(undefined);
  const signer = await makeKey();
  expect(await signer.sign(text)).toEqual(signature);
  expect(signer.publicKey.verify(text, signature)).toBe(true);
  expect(signer.publicKey.verify(flipBit(text, 400_000), signature)).toBe(false);
  expect(platformHash).toHaveBeenCalledTimes(4);
});
