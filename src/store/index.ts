/**
 * Stores for keys that work in any host.
 *
 * @module cofferdam/store
 */
export { checkStore } from './check.js';
export { encryptedStore, type EncryptedStoreOptions } from './encrypted.js';
export { indexedDbStore } from './indexed-db.js';
export type { KeyStore, StoredState } from './key-store.js';
export { memoryStore } from './memory.js';
