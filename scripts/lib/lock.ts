import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from './paths.js';

/**
 * Runs `body` once no other process works in `build/<name>`: two Ninjas there spoil each other.
 *
 * The lock is a folder with one file, which names its owner. It is taken by renaming a folder into
 * place, which works only while the lock is missing or empty. No name recurs, so a waiter that
 * removes a dead owner's file, however late, can remove nobody else's.
 */
export function exclusively<T>(name: string, body: () => T): T {
  const lock = fromRoot('build', `${name}.held`);
  const owner = `${process.pid}-${randomUUID()}`;
  while (!take(lock, owner)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200);
  try {
    return body();
  } finally {
    rmSync(join(lock, owner), { force: true });
  }
}

function take(lock: string, owner: string): boolean {
  const draft = `${lock}-${owner}`;
  mkdirSync(draft, { recursive: true });
  writeFileSync(join(draft, owner), '');
  try {
    renameSync(draft, lock);
    return true;
  } catch (error) {
    rmSync(draft, { recursive: true });
    if (!['ENOTEMPTY', 'EEXIST'].includes(codeOf(error))) throw error;
  }
  for (const holder of readdirSync(lock)) {
    if (hasEnded(parseInt(holder))) rmSync(join(lock, holder), { force: true });
  }
  return false;
}

function hasEnded(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? '';
