/**
 * A store keeps a key that changes as it is used. The stores here need no file system or database
 * server. For those, see `cofferdam/store/file` and `cofferdam/store/postgres`.
 *
 * @module cofferdam/store
 */
export { checkStore } from './check.js';
export { encryptedStore, type EncryptedStoreOptions } from './encrypted.js';
export { indexedDbStore } from './indexed-db.js';
export type { KeyStore, StoredState } from './key-store.js';
export { memoryStore } from './memory.js';
