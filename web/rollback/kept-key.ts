/** A real key, whose state lives in this browser's IndexedDB, where any tab may change it. */
import { CofferdamError } from 'cofferdam';
import { merkle, type MerkleSigner } from 'cofferdam/merkle';
import { indexedDbStore } from 'cofferdam/store';
import { deleteDB } from 'idb';
import { hex } from '../lib/format.js';
import type { Progress } from '../lib/jobs.js';
import type { settings } from './settings.js';

const NAME = 'lab';
const store = indexedDbStore(NAME);

export interface KeyStatus {
  params: string;
  publicKey: Uint8Array;
  nextIndex: bigint;
  remaining: bigint;
}

export interface Signed {
  publicKey: Uint8Array;
  message: string;
  index: bigint;
  signature: Uint8Array;
  valid: boolean;
}

/** The key that is in the store after a task, and what the task did. */
export interface Kept {
  key?: KeyStatus;
  signed?: Signed;
  /** The task did nothing, since another tab had made, deleted or replaced the key. */
  overtaken?: boolean;
}

function isSameKey(one?: { publicKey: Uint8Array }, other?: { publicKey: Uint8Array }): boolean {
  return (one && hex(one.publicKey)) === (other && hex(other.publicKey));
}

export async function status(): Promise<Kept> {
  try {
    return { key: close(await merkle.openSigner({ store })) };
  } catch (error) {
    if (!(error instanceof CofferdamError)) throw error;
    if (error.code === 'STORE_EMPTY') return {};
    throw new Error('The key in this browser could not be read. Delete it, and make another.', {
      cause: error,
    });
  }
}

/** Runs a task only on the key that the reader saw. Another tab may change it even meanwhile. */
async function withKey(seen: KeyStatus | undefined, task: () => Promise<Kept>): Promise<Kept> {
  const change = async (): Promise<Kept | undefined> => {
    const { key } = await status();
    return isSameKey(key, seen) ? undefined : { key, overtaken: true };
  };
  try {
    return (await change()) ?? (await task());
  } catch (cause) {
    const changed = await change();
    if (changed) return changed;
    throw new Error('The browser’s database refused. It may be full, or switched off.', { cause });
  }
}

export function generate(
  params: typeof settings.params.value,
  report: (progress: Progress) => void,
): Promise<Kept> {
  return withKey(undefined, async () => ({
    key: close(
      await merkle.generateKey({ params, store, onProgress: (progress) => report(progress) }),
    ),
  }));
}

export function sign(seen: KeyStatus, message: string): Promise<Kept> {
  return withKey(seen, async () => {
    const signer = await merkle.openSigner({ store });
    if (signer.remaining === 0n) return { key: close(signer) };
    const bytes = new TextEncoder().encode(message);
    const signature = await signer.sign(bytes);
    const index = signer.publicKey.indexOf(signature);
    const valid = signer.publicKey.verify(bytes, signature);
    const key = close(signer);
    return { key, signed: { publicKey: key.publicKey, message, signature, index, valid } };
  });
}

/** A state that cannot be read is removed too. */
export async function remove(seen?: KeyStatus): Promise<Kept> {
  const { key } = await status().catch((): Kept => ({}));
  if (key && !isSameKey(key, seen)) return { key, overtaken: true };
  await deleteDB(`cofferdam:${NAME}`);
  return {};
}

function close(signer: MerkleSigner): KeyStatus {
  const { params, publicKey, nextIndex, remaining } = signer;
  const name = typeof params === 'string' ? params : params.hash;
  const described = { params: name, publicKey: publicKey.export(), nextIndex, remaining };
  signer.destroy();
  return described;
}
