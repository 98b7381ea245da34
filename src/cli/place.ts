/** Opens the store that the command line names. */
import { existsSync } from 'node:fs';
import { access, constants, readdir, realpath, rename } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { CofferdamError } from '../runtime/errors.js';
import { typeOf } from '../runtime/format.js';
import { encryptedStore } from '../store/encrypted.js';
import { fileStore } from '../store/file.js';
import { hasCode, type KeyStore } from '../store/key-store.js';
import { postgresStore } from '../store/postgres.js';
import { toAddress, type Address } from './address.js';
import { badInput } from './command.js';
import { isFolder, nameOf, readSmall, SMALL_FILE_BYTES } from './files.js';

export type Place = Address & { store: KeyStore };

interface PlaceOptions {
  /** The state's passphrase, or a function that asks for it if the state proves to be encrypted. */
  passphrase?: string | (() => Promise<string>);
  /** A key is about to go there, so the place need not exist, but must be able to. */
  fresh?: boolean;
}

const CONNECT_MILLISECONDS = 30_000;

export const passphraseOption = { 'passphrase-file': { type: 'string' } } as const;

/** Keeps the store open for as long as `use` runs. */
export async function withStore<T>(
  name: string,
  options: PlaceOptions,
  use: (place: Place) => Promise<T>,
): Promise<T> {
  const address = toAddress(name);
  const useStore = async (store: KeyStore): Promise<T> =>
    use({ ...address, store: await withPassphrase(store, options) });
  if (!address.database) {
    await checkFolder(address.folder, address.label, options.fresh);
    return useStore(fileStore(address.folder));
  }
  const { default: pg } = await import('pg').catch((cause: unknown) => {
    throw badInput('A key in PostgreSQL needs the package pg. Run "npm install pg"', cause);
  });
  const { connectionString, name: row } = address.database;
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: CONNECT_MILLISECONDS });
  try {
    return await useStore(postgresStore(pool, row));
  } finally {
    await pool.end();
  }
}

async function withPassphrase(store: KeyStore, { passphrase }: PlaceOptions): Promise<KeyStore> {
  if (passphrase === undefined) return store;
  if (typeof passphrase === 'string') return encryptedStore(store, { passphrase });
  const stored = await store.read();
  const isEncrypted = stored && typeOf(stored.bytes) === 'CDen';
  stored?.bytes.fill(0);
  return isEncrypted ? encryptedStore(store, { passphrase: await passphrase() }) : store;
}

/** The text of a file, without the line ending that an editor or `echo` adds. */
export async function passphraseIn(path: string | undefined): Promise<string | undefined> {
  if (path === undefined) return undefined;
  const bytes = await readSmall(path);
  const text = new TextDecoder().decode(bytes).replace(/[\r\n]+$/, '');
  bytes.fill(0);
  if (text && bytes.length <= SMALL_FILE_BYTES && !/[\0\uFFFD]/.test(text)) return text;
  const got = text ? 'other bytes' : 'nothing';
  throw badInput(`Expected ${nameOf(path)} to hold a passphrase as UTF-8 text, got ${got}.`);
}

async function checkFolder(folder: string, label: string, fresh = false): Promise<void> {
  if (await isFolder(folder))
    return fresh ? checkReplaceable(await realpath(folder), label) : undefined;
  if (existsSync(folder)) throw badInput(`Expected ${label} to be a key's folder, got a file.`);
  if (fresh) return checkParent(resolve(folder), label);
  // Another error, such as a parent that may not be entered, is the store's to report.
  await access(folder).catch((cause: unknown) => {
    if (!hasCode(cause, 'ENOENT')) return;
    const message = `Cannot open the key in ${label}: that folder does not exist.`;
    throw new CofferdamError('STORE_EMPTY', message);
  });
}

/** The store would create a missing parent, and so hide the key behind a typing mistake. */
async function checkParent(folder: string, label: string): Promise<void> {
  await access(dirname(folder), constants.W_OK).catch((cause: unknown) => {
    const why = hasCode(cause, 'ENOENT') ? 'does not exist' : 'cannot be written to';
    throw badInput(`Cannot create ${label}: the folder above it ${why}.`);
  });
}

/** The first write renames a new folder over an empty one. */
async function checkReplaceable(folder: string, label: string): Promise<void> {
  if ((await readdir(folder)).length > 0) return;
  // No folder can be renamed into itself, so this changes nothing. Only a mount point gives EXDEV.
  const refusal: unknown = await rename(folder, join(folder, 'probe')).catch((e: unknown) => e);
  if (hasCode(refusal, 'EXDEV')) {
    throw badInput(
      `${label} is a mount point, which a key cannot replace. Use a folder inside it.`,
    );
  }
  await checkParent(folder, label);
}
