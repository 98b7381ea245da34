/** The file system steps that must survive a loss of power. */
import { fsync } from 'node:fs';
import { mkdir, open, rename, rm, type FileHandle } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { hasCode } from './key-store.js';

const TRIES = 20;

export const onWindows = (): boolean => process.platform === 'win32';

/** Yarn's default linker replaces `FileHandle` with one whose `sync` only throws. */
function flush(file: FileHandle): Promise<void> {
  return promisify(fsync)(file.fd);
}

/** Creates a file and flushes it. A failure leaves no part of it to fill the disk. */
export async function createFile(path: string, bytes: Uint8Array, mode = 0o600): Promise<void> {
  const file = await open(path, 'wx', mode);
  try {
    try {
      await file.writeFile(bytes);
      await flush(file);
    } finally {
      await file.close();
    }
  } catch (error) {
    await remove(path);
    throw error;
  }
}

export function remove(path: string): Promise<void> {
  return patiently(() => rm(path, { force: true }));
}

/** Flushes a folder's names. Windows has no way to. */
export async function syncFolder(path: string): Promise<void> {
  if (onWindows()) return;
  const folder = await open(path, 'r');
  try {
    await flush(folder);
  } finally {
    await folder.close();
  }
}

/** Creates a folder and those above it, and flushes the name of each that was missing. */
export async function createFolders(path: string): Promise<void> {
  const first = await mkdir(path, { recursive: true });
  if (first === undefined) return;
  for (let made = path; made.length >= first.length; made = dirname(made)) {
    await syncFolder(dirname(made));
  }
}

/** Whether there was anything to rename. */
export function renameIfThere(from: string, to: string): Promise<boolean> {
  return orIfMissing(
    patiently(() => rename(from, to)).then(() => true),
    false,
  );
}

/** On Windows, a virus scanner or an indexer that has a file open blocks its name for a moment. */
export async function patiently<T>(step: () => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await step();
    } catch (error) {
      const busy = onWindows() && hasCode(error, 'EPERM', 'EACCES', 'EBUSY');
      if (!busy || tries === TRIES) throw error;
      await sleep(5 * tries);
    }
  }
}

export async function orIfMissing<T, Fallback>(
  step: Promise<T>,
  fallback: Fallback,
): Promise<T | Fallback> {
  try {
    return await step;
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return fallback;
    throw error;
  }
}
