import {
  describe,
  invalid,
  isBytes,
  toBytes,
  toInteger,
  toOptions,
  type Bytes,
} from '../runtime/arguments.js';
import { equalBytes } from '../runtime/bytes.js';
import { toStore } from '../store/contract.js';
import type { KeyStore } from '../store/key-store.js';
import { stale } from './claims.js';
import { merkleModule } from './module.js';
import { MerklePublicKey } from './public-key.js';
import { MerkleSigner } from './signer.js';
import { canSign, noLiveKey, withRecord } from './storage.js';

/** The options of `merkle.openSigner`. */
export interface OpenSignerOptions {
  /** The store that holds the key. */
  store: KeyStore;
  /**
   * How many signatures may be made for each write to the store, from 1 (the default) to 65,536.
   * Indices that are reserved and not used are lost when the signer ends.
   */
  reserve?: number;
  /**
   * The public key that you expect the store's key to have, as an object or as its `export()`. A
   * store with any other key gives `INVALID_ARGUMENT`.
   */
  publicKey?: MerklePublicKey | Bytes;
  /**
   * The lowest index that may come next, from a record that you keep outside the store. A store
   * that is behind it was restored from a copy, and gives `STORE_STALE`.
   */
  minIndex?: bigint;
}

const MAX_RESERVE = 65536;

function toExpectedKey(value: unknown): Uint8Array | undefined {
  if (value === undefined) return undefined;
  if (value instanceof MerklePublicKey) return value.export();
  if (isBytes(value)) return new Uint8Array(toBytes(value, 'publicKey'));
  throw invalid('publicKey', 'a Merkle public key, or its export', describe(value));
}

/** @internal */
export function toIndex(value: unknown, name: string): bigint {
  if (typeof value === 'bigint' && value >= 0n) return value;
  throw invalid(name, 'a bigint from 0n', describe(value));
}

/** @internal */
export async function openSigner(options: OpenSignerOptions): Promise<MerkleSigner> {
  const given = toOptions(options, ['store', 'reserve', 'publicKey', 'minIndex']);
  const { reserve: wanted = 1, minIndex: least = 0n } = given;
  const store = toStore(given.store, 'store');
  const reserve = toInteger(wanted, 'reserve', 1, MAX_RESERVE);
  const expectedKey = toExpectedKey(given.publicKey);
  const minIndex = toIndex(least, 'minIndex');

  const core = await merkleModule();
  const signer = await withRecord(core, store, (record) => {
    if (!record || !canSign(record)) throw noLiveKey(record);
    return new MerkleSigner(core, store, record.header, reserve, record.range?.end);
  });
  if (expectedKey && !equalBytes(expectedKey, signer.publicKey.export())) {
    throw invalid('the store', 'that of the given publicKey', 'one that holds another key');
  }
  if (signer.nextIndex < minIndex) throw stale(signer.nextIndex, minIndex);
  return signer;
}
