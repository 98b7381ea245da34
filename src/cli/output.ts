/** Writes small files so that a failure neither damages an older one nor leaves a part of the new. */
import { randomUUID } from 'node:crypto';
import { access, constants, lstat, realpath, rename, stat, writeFile } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import { createFile, orIfMissing, remove } from '../store/disk.js';
import { hasCode } from '../store/key-store.js';
import { badInput } from './command.js';

/** Before the umask, as for any file that holds no secret. */
const PUBLIC_MODE = 0o666;

const beside = (path: string): string => join(dirname(path), `.cofferdam-${randomUUID()}`);

/** `false` means that the name is taken. It creates nothing, so Ctrl-C can leave nothing in the way. */
export async function canCreate(path: string): Promise<boolean> {
  try {
    if (await orIfMissing(lstat(path), undefined)) return false;
    await access(path.endsWith(sep) ? path : dirname(path), constants.W_OK);
    return true;
  } catch (cause) {
    throw badInput(`Cannot create ${path}`, cause);
  }
}

/** Finds out by trying whether a new file fits on the disk. Its name is in nobody's way. */
export async function checkSpace(path: string, length: number): Promise<void> {
  const probe = beside(path);
  try {
    await createFile(probe, new Uint8Array(length));
  } catch (cause) {
    if (hasCode(cause, 'ENOSPC', 'EDQUOT', 'EFBIG')) {
      throw new Error(`Cannot write ${path}: ${(cause as Error).message}`, { cause });
    }
    if (await canCreate(path)) throw badInput(`Cannot create ${path}`, cause);
    return;
  }
  await remove(probe);
}

export function writeNew(path: string, bytes: Uint8Array): Promise<void> {
  return createFile(path, bytes, PUBLIC_MODE);
}

/** Replaces the file at `path`, or the one that it links to, and keeps its permissions. */
export async function replace(path: string, bytes: Uint8Array): Promise<void> {
  const target = await realpath(path);
  const draft = beside(target);
  try {
    await createFile(draft, bytes, (await stat(target)).mode);
    await rename(draft, target);
  } catch (error) {
    // A file that is a mount point, or is in another's folder, can be changed but not renamed over.
    if (!hasCode(error, 'EACCES', 'EPERM', 'EBUSY', 'EROFS')) throw error;
    await writeFile(target, bytes, { flag: 'r+' });
  } finally {
    await remove(draft).catch(() => undefined);
  }
}
