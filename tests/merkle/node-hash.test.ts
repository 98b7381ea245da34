import { expect, test, vi } from 'vitest';
import { platformHash } from '../../src/merkle/hash/node.js';

vi.mock('node:crypto', async (original) => {
  const crypto = await original<typeof import('node:crypto')>();
  return { ...crypto, getHashes: () => crypto.getHashes().filter((name) => !/shake/i.test(name)) };
});

test('a Node without SHAKE, as in Electron, leaves that hash to the module', () => {
  expect(platformHash('shake256')).toBeUndefined();
  expect(platformHash('sha256')?.digest()).toHaveLength(32);
});
