import { type Backend, isExpected, storeOn, type KeyStore, type StoredState } from './key-store.js';

const EMPTY = new Uint8Array();

/**
 * A store that lasts as long as the object does: for tests, and for keys that end with the process.
 *
 * @example
 * const signer = await merkle.generateKey({ params: 'XMSS-SHA2_10_256', store: memoryStore() });
 */
export function memoryStore(): KeyStore {
  return storeOn('the memory store', new Memory());
}

/** A class, since a host may hold thousands, and closures would double the size of each. */
class Memory implements Backend {
  revision = 0;
  bytes = EMPTY;

  read(): StoredState | undefined {
    return this.revision === 0 ? undefined : { revision: this.revision, bytes: this.bytes.slice() };
  }

  write(bytes: Uint8Array, expected: number, previous?: Uint8Array): boolean {
    if (!isExpected(this.revision === 0 ? undefined : this, expected, previous)) return false;
    if (bytes.length !== this.bytes.length) {
      const resized = new Uint8Array(bytes.length);
      this.bytes.fill(0);
      this.bytes = resized;
    }
    this.bytes.set(bytes);
    this.revision++;
    return true;
  }
}
