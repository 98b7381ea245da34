import { openDB, type DBSchema, type IDBPDatabase, type IDBPObjectStore } from 'idb';
import { isExpected, storeOn, toName, type KeyStore, type StoredState } from './key-store.js';

interface Schema extends DBSchema {
  state: { key: 'latest'; value: StoredState };
}

/**
 * A store in the origin's IndexedDB database `cofferdam:<name>`, which its tabs and workers may
 * share. Call `navigator.storage.persist()`, or the browser may evict the key.
 *
 * @example
 * const signer = await merkle.openSigner({ store: indexedDbStore('device-key') });
 */
export function indexedDbStore(name: string): KeyStore {
  const databaseName = `cofferdam:${toName(name, 'the name')}`;
  return storeOn(`the IndexedDB database ${databaseName}`, {
    read: () => withDatabase(databaseName, (database) => database.get('state', 'latest')),
    write: (bytes, expected, previous) =>
      withDatabase(databaseName, async (database) => {
        // The default durability reports success before the disk has the data.
        const { store, done } = database.transaction('state', 'readwrite', {
          durability: 'strict',
        });
        const [swapped] = await Promise.all([swap(store, bytes, expected, previous), done]);
        return swapped;
      }),
  });
}

async function swap(
  store: IDBPObjectStore<Schema, ['state'], 'state', 'readwrite'>,
  bytes: Uint8Array,
  expected: number,
  previous: Uint8Array | undefined,
): Promise<boolean> {
  const latest = await store.get('latest');
  const unchanged = isExpected(latest, expected, previous);
  latest?.bytes.fill(0);
  if (!unchanged) return false;
  await store.put({ revision: expected + 1, bytes }, 'latest');
  return true;
}

/** A connection for each call: one left open would block deletion, and a browser may close it. */
async function withDatabase<T>(
  name: string,
  use: (database: IDBPDatabase<Schema>) => Promise<T>,
): Promise<T> {
  const database = await openDB<Schema>(name, 1, {
    upgrade: (created) => void created.createObjectStore('state'),
  });
  try {
    return await use(database);
  } finally {
    database.close();
  }
}
