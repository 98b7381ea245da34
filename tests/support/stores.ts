import { memoryStore } from 'cofferdam/store';

/**
 * A memory store that counts its calls, and can be made to fail. Set `fault` to 'before' for writes
 * that throw and change nothing, or to 'after' for writes that take effect and then throw.
 */
export function watchedStore(inner = memoryStore()) {
  const store = {
    reads: 0,
    writes: 0,
    fault: undefined as 'before' | 'after' | undefined,
    read() {
      store.reads++;
      return inner.read();
    },
    async write(...args: Parameters<typeof inner.write>) {
      store.writes++;
      if (store.fault === 'before') throw new Error('disk full');
      const won = await inner.write(...args);
      if (store.fault === 'after') throw new Error('connection lost');
      return won;
    },
  };
  return store;
}

export const bytesIn = async (store) => (await store.read()).bytes;

/** Puts these bytes in a store, whatever it holds, as a restore from a backup would. */
export async function overwrite(store, bytes: Uint8Array) {
  await store.write(bytes, (await store.read())?.revision ?? 0);
  return store;
}
