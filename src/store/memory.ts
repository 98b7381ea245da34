import { isExpected, storeOn, type KeyStore, type StoredState } from './key-store.js';

/**
 * A store that lasts as long as the object does: for tests, and for keys that end with the process.
 *
 * @example
 * const signer = await merkle.generateKey({ params: 'XMSS-SHA2_10_256', store: memoryStore() });
 */
export function memoryStore(): KeyStore {
  let latest: StoredState | undefined;
  return storeOn('the memory store', {
    read: () => latest && { revision: latest.revision, bytes: latest.bytes.slice() },
    write(bytes, expected, previous) {
      if (!isExpected(latest, expected, previous)) return false;
      latest?.bytes.fill(0);
      latest = { revision: expected + 1, bytes: bytes.slice() };
      return true;
    },
  });
}
