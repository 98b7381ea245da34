import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { exclusively } from '../../scripts/lib/lock.js';
import { fromRoot } from '../../scripts/lib/paths.js';

test("a waiter that is late to clear a stale build lock leaves its new owner's alone", () => {
  const lock = fromRoot('build/tested.held');
  onTestFinished(() => {
    vi.restoreAllMocks();
    rmSync(lock, { recursive: true });
  });
  const [dead, rival] = [`${spawnSync('true').pid}-dead`, `${process.pid}-rival`];
  mkdirSync(lock, { recursive: true });
  writeFileSync(join(lock, dead), '');

  // While the waiter learns that the owner is dead, a rival clears the lock and takes it.
  vi.spyOn(process, 'kill').mockImplementationOnce(() => {
    rmSync(join(lock, dead));
    writeFileSync(join(lock, rival), '');
    throw Object.assign(new Error(), { code: 'ESRCH' });
  });
  const seen = [];
  vi.spyOn(Atomics, 'wait').mockImplementation(() => {
    seen.push(readdirSync(lock));
    if (seen.length === 2) rmSync(join(lock, rival));
    return 'timed-out';
  });
  expect(exclusively('tested', () => seen)).toEqual([[rival], [rival]]);
  expect(readdirSync(lock)).toEqual([]);
});
