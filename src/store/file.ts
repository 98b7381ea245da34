/**
 * A store in a folder on a local disk. It takes no lock, so a writer that crashes, or is paused for
 * any time, holds nobody up.
 *
 * @module cofferdam/store/file
 */
import { mkdir, realpath, rename, rm, rmdir } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import {
  createFile,
  createFolders,
  onWindows,
  orIfMissing,
  patiently,
  syncFolder,
} from './disk.js';
import {
  findLive,
  list,
  nameOf,
  newVersion,
  pathOf,
  removeSuperseded,
  syncWithParent,
  type Live,
  type Version,
} from './folder.js';
import { hasCode, isExpected, storeOn, toName, type KeyStore } from './key-store.js';
import { advance, finishRace } from './race.js';

/**
 * A store in a folder of its own on a local disk, which any number of processes may share. The
 * first write creates the folder, or takes the place of an empty one.
 *
 * @example
 * const signer = await merkle.openSigner({ store: fileStore('release-key') });
 */
export function fileStore(folder: string): KeyStore {
  const path = resolve(toName(folder, 'the folder'));
  // Once for each call, so that all of its steps reach one folder even if a link is repointed.
  const locate = (): Promise<string> => orIfMissing(realpath(path), path);
  let lastRead: Version | undefined;
  return storeOn(`the store in ${path}`, {
    async read() {
      const live = await read(await locate());
      lastRead = live && { revision: live.revision, id: live.id };
      return live && { revision: live.revision, bytes: live.bytes };
    },
    async write(bytes, expected, previous) {
      // A folder that is made again never repeats an id, which protects callers with no `previous`.
      const id = lastRead?.revision === expected ? lastRead.id : undefined;
      const located = await locate();
      if (expected === 0) return create(located, bytes);
      const live = await findLive(located);
      const unchanged = isExpected(live, expected, previous);
      live?.bytes.fill(0);
      if (!live || !unchanged || (id && id !== live.id)) return false;
      return replace(located, live, bytes);
    },
  });
}

/** A writer may have died at any step, so a reader takes the steps that it left. */
async function read(folder: string): Promise<Live | undefined> {
  let live = await findLive(folder);
  if (live?.names.includes(nameOf('race', live))) {
    live.bytes.fill(0);
    await finishRace(folder, live).catch(unlessForbidden);
    live = await findLive(folder);
  }
  if (!live) return undefined;
  try {
    await syncWithParent(folder);
    await removeSuperseded(folder, live, live.names).catch(unlessForbidden);
  } catch (error) {
    live.bytes.fill(0);
    throw error;
  }
  return live;
}

/** A folder that cannot be changed can still be read. */
function unlessForbidden(error: unknown): void {
  if (!hasCode(error, 'EACCES', 'EPERM', 'EBUSY', 'EROFS', 'ENOSPC', 'EDQUOT')) throw error;
}

async function replace(folder: string, live: Live, bytes: Uint8Array): Promise<boolean> {
  const written = await advance(folder, live, bytes);
  if (!written) return false;
  await syncWithParent(folder);
  await removeSuperseded(folder, written, [...live.names, nameOf('race', live)]);
  return true;
}

/** There is no token to rename yet, so rivals race to rename a whole folder into place. */
async function create(folder: string, bytes: Uint8Array): Promise<boolean> {
  const first = newVersion(1);
  const draft = join(dirname(folder), `.cofferdam-${first.id}`);
  await createFolders(dirname(folder));
  await mkdir(draft, { mode: 0o700 });
  try {
    await createFile(pathOf(draft, 'state', first), bytes);
    await createFile(pathOf(draft, 'head', first), new Uint8Array());
    await syncFolder(draft);
    if (!(await moveIntoPlace(draft, folder))) return false;
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  await syncWithParent(folder);
  return true;
}

async function moveIntoPlace(draft: string, folder: string): Promise<boolean> {
  try {
    // Windows renames onto no folder, however empty, and its error does not say why.
    if (onWindows()) await orIfMissing(rmdir(folder), undefined);
    await patiently(() => rename(draft, folder));
    return true;
  } catch (error) {
    if (hasCode(error, 'ENOTEMPTY', 'EEXIST')) return false;
    if (onWindows() && (await list(folder)).length > 0) return false;
    throw error;
  }
}
