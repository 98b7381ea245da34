/** The file store, with a hook before each of its steps on a real folder. */
import * as fs from 'node:fs';
import { readdirSync, realpathSync, renameSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { fileStore } from '../../src/store/file.js';
import { utf8 } from '../support/bytes.js';
import { failure } from '../support/errors.js';
import { temporaryFolder } from '../support/temporary.js';

/** `before` may wait, throw, or return a result that stands in for the step's own. */
const hook = vi.hoisted(() => ({ before: undefined, paths: new Map() }));

vi.mock('node:fs/promises', async (original) => {
  const fs = await original<typeof import('node:fs/promises')>();
  const watch =
    (name, call, ...bound) =>
    async (...args) =>
      (await hook.before?.(name, ...bound, ...args)) ?? call(...args);
  const steps = ['access', 'mkdir', 'readdir', 'readFile', 'rename', 'rm', 'rmdir'];
  return {
    ...fs,
    ...Object.fromEntries(steps.map((name) => [name, watch(name, fs[name])])),
    async open(path, flags, mode) {
      const file = await fs.open(path, flags, mode);
      hook.paths.set(file.fd, path);
      // Like Yarn's, this handle has no working `sync`.
      return {
        fd: file.fd,
        writeFile: watch('write', file.writeFile.bind(file), path),
        write: watch('append', file.write.bind(file), path),
        read: watch('read', file.read.bind(file), path),
        stat: () => file.stat(),
        close: () => file.close(),
      };
    },
  };
});

vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  const fsync = (fd, done) =>
    (async () => hook.before?.('sync', hook.paths.get(fd)))().then(() => fs.fsync(fd, done), done);
  return { ...fs, fsync };
});

afterEach(() => {
  hook.before = undefined;
  vi.restoreAllMocks();
});

const systemError = (code) => Object.assign(new Error(code), { code });
const stateAt = (revision, text) => (revision ? { revision, bytes: utf8(text) } : undefined);

async function storeAt(revision) {
  hook.before = undefined;
  const parent = realpathSync(temporaryFolder());
  const folder = join(parent, 'key');
  const store = fileStore(folder);
  if (revision) await store.write(utf8('old'), 0);
  return { parent, folder, store };
}

async function stepsOf(revision, action) {
  const { parent, store } = await storeAt(revision);
  const steps = [];
  hook.before = (name, path) => {
    const place = relative(parent, resolve(path)).replace(/-[0-9a-f]{32}/g, '');
    steps.push(`${name} ${place || 'parent'}`);
  };
  await action(store);
  return steps;
}

/** Runs `action` before step number `count` from now, with the hook off. */
function atStep(count, action) {
  hook.before = async () => {
    if (count-- > 0) return;
    hook.before = undefined;
    await action();
  };
}

describe('the order of steps, on which surviving a loss of power rests', () => {
  test('the first write', async () => {
    expect(await stepsOf(0, (store) => store.write(utf8('new'), 0))).toEqual([
      'mkdir parent',
      'mkdir .cofferdam',
      'write .cofferdam/state-1',
      'sync .cofferdam/state-1',
      'write .cofferdam/head-1',
      'sync .cofferdam/head-1',
      'sync .cofferdam',
      'rename .cofferdam',
      'rm .cofferdam',
      'sync key',
      'sync parent',
    ]);
  });

  test('a later write', async () => {
    expect(await stepsOf(1, (store) => store.write(utf8('new'), 1))).toEqual([
      'readdir key',
      'readFile key/state-1',
      'write key/draft-2',
      'sync key/draft-2',
      'access key/state-1',
      'append key/race-1',
      'read key/race-1',
      'rename key/draft-2',
      'access key/state-2',
      'sync key',
      'rename key/head-1',
      'sync key',
      'sync parent',
      'rm key/state-1',
      'rm key/race-1',
    ]);
  });

  test('a read', async () => {
    expect(await stepsOf(1, (store) => store.read())).toEqual([
      'readdir key',
      'readFile key/state-1',
      'sync key',
      'sync parent',
    ]);
  });

  test('parents that had to be made are synced too', async () => {
    const parent = temporaryFolder();
    const synced = [];
    hook.before = (name, path) => void (name === 'sync' && synced.push(resolve(path)));
    await fileStore(join(parent, 'a/b/key')).write(utf8('new'), 0);
    expect(synced).toEqual(
      expect.arrayContaining([parent, join(parent, 'a'), join(parent, 'a/b')]),
    );
  });
});

describe.for([0, 1])('a write at revision %i', (revision) => {
  const countSteps = async () =>
    (await stepsOf(revision, (store) => store.write(utf8('new'), revision))).length;

  test('that fails at any step throws, and leaves the old state or the new', async () => {
    for (let step = await countSteps(); step-- > 0;) {
      const { folder, store } = await storeAt(revision);
      atStep(step, () => Promise.reject(systemError('EIO')));
      await expect(store.write(utf8('new'), revision)).rejects.toThrow(
        failure('STORE_FAILED', /EIO/),
      );

      const state = await store.read();
      expect([stateAt(revision, 'old'), stateAt(revision + 1, 'new')]).toContainEqual(state);
      expect(await store.write(utf8('next'), state?.revision ?? 0)).toBe(true);
      expect(readdirSync(folder)).toHaveLength(2);
    }
  });

  test('that is paused at any step while a rival writes twice never wins as well', async () => {
    const outcomes = new Set();
    for (let step = await countSteps(); step-- > 0;) {
      const { parent, folder, store } = await storeAt(revision);
      let rivalWon;
      atStep(step, async () => {
        rivalWon = await store.write(utf8('rival'), revision);
        await store.write(utf8('later'), revision + 1);
      });
      expect(await store.write(utf8('paused'), revision)).toBe(!rivalWon);
      expect(await store.read()).toEqual(stateAt(revision + 2, 'later'));
      expect([readdirSync(parent).length, readdirSync(folder).length]).toEqual([1, 2]);
      outcomes.add(rivalWon);
    }
    expect(outcomes).toEqual(new Set([true, false]));
  });
});

test('a rename that happened but reported an error keeps its state', async () => {
  const { folder, store } = await storeAt(1);
  hook.before = (name, path) => {
    if (name !== 'rename' || !path.includes('head-')) return;
    const state = readdirSync(folder).find((file) => file.startsWith('state-2'));
    renameSync(path, join(folder, state.replace('state', 'head')));
    throw systemError('EIO');
  };
  await expect(store.write(utf8('new'), 1)).rejects.toThrow(failure('STORE_FAILED'));
  expect(await store.read()).toEqual(stateAt(2, 'new'));
});

/**
 * Cuts the power at each step of a write, and opens what is left with every mix of the unflushed
 * changes dropped. The disk disregards the flushes that `ignores` picks.
 */
async function survivePowerCuts(ignores: (kind: 'file' | 'folder') => boolean) {
  const { folder, store } = await storeAt(1);
  const flushed = new Set(readdirSync(folder).map((name) => fs.statSync(join(folder, name)).ino));
  /** Each file by its inode. One whose contents were never flushed comes back empty. */
  const look = () =>
    new Map(
      readdirSync(folder).map((name) => {
        const { ino } = fs.statSync(join(folder, name));
        return [ino, { name, bytes: flushed.has(ino) ? fs.readFileSync(join(folder, name)) : '' }];
      }),
    );
  let durable = look();
  const cuts = [];
  hook.before = (name, path) => {
    cuts.push({ durable, now: look(), confirmed: false });
    if (name !== 'sync' || ignores(path === folder ? 'folder' : 'file')) return;
    if (path === folder) durable = look();
    else flushed.add(fs.statSync(path).ino);
  };
  await store.write(utf8('new'), 1);
  hook.before = undefined;
  cuts.push({ durable, now: look(), confirmed: true });

  for (const cut of cuts) {
    const changed = [...new Set([...cut.durable.keys(), ...cut.now.keys()])].filter(
      (inode) => cut.durable.get(inode)?.name !== cut.now.get(inode)?.name,
    );
    for (let kept = 0; kept < 2 ** changed.length; kept++) {
      const disk = new Map(cut.now);
      changed.forEach((inode, i) => (kept >> i) & 1 || disk.set(inode, cut.durable.get(inode)));
      const after = temporaryFolder();
      for (const file of disk.values())
        if (file) fs.writeFileSync(join(after, file.name), file.bytes);
      const state = await fileStore(after).read();
      expect([stateAt(2, 'new'), ...(cut.confirmed ? [] : [stateAt(1, 'old')])]).toContainEqual(
        state,
      );
      expect(await fileStore(after).write(utf8('next'), state.revision)).toBe(true);
    }
  }
}

test('a power cut at any step loses no confirmed write', () => survivePowerCuts(() => false));

test.for([
  ['file', /to deep equally contain/],
  ['folder', /to be empty or to hold a key/],
] as const)('a power cut does lose the state if no %s is flushed', async ([ignored, loss]) => {
  await expect(survivePowerCuts((kind) => kind === ignored)).rejects.toThrow(loss);
});

test('a full disk is left with no part of a state', async () => {
  const { folder, store } = await storeAt(1);
  const before = readdirSync(folder);
  hook.before = (name, path) => {
    if (name !== 'write') return;
    fs.writeFileSync(path, 'part');
    throw systemError('ENOSPC');
  };
  await expect(store.write(utf8('new'), 1)).rejects.toThrow(failure('STORE_FAILED', /ENOSPC/));
  expect(readdirSync(folder)).toEqual(before);
});

test('a reader removes the older state that a writer died before removing', async () => {
  const { folder, store } = await storeAt(1);
  hook.before = (name) => (name === 'rm' ? Promise.reject(systemError('EIO')) : undefined);
  await expect(store.write(utf8('new'), 1)).rejects.toThrow(failure('STORE_FAILED'));
  hook.before = (name) => (name === 'rm' ? Promise.reject(systemError('EROFS')) : undefined);
  expect(await store.read(), 'a read-only disk still opens').toEqual(stateAt(2, 'new'));
  hook.before = undefined;
  await store.read();
  expect(readdirSync(folder).sort().join()).toMatch(/^head-2-\w+,state-2-\w+$/);
});

test('an entry whose draft a power cut lost does not block the race', async () => {
  const { folder, store } = await storeAt(1);
  const race = readdirSync(folder)[0].replace(/^[a-z]+/, 'race');
  fs.writeFileSync(join(folder, race), `<${'0'.repeat(32)}><12`);
  expect(await store.write(utf8('new'), 1)).toBe(true);
  expect(readdirSync(folder)).toHaveLength(2);
});

test('a loser does not take the commit of a winner whose state has gone for its own', async () => {
  const { folder, store } = await storeAt(1);
  for (let revision = 1; revision < 9; revision++) await store.write(utf8('old'), revision);
  const [winner, next] = ['a', 'b'].map((digit) => digit.repeat(32));
  const at = (name) => join(folder, name);
  fs.writeFileSync(at(`draft-10-${winner}`), 'winner');
  fs.writeFileSync(at(readdirSync(folder).sort()[1].replace('head', 'race')), `<${winner}>`);
  hook.before = async (name) => {
    if (name !== 'rename') return;
    hook.before = (step) => (step === 'rm' ? Promise.reject(systemError('EBUSY')) : undefined);
    await fileStore(folder).read();
    hook.before = undefined;
    // The first release writes next. It removes states by the order of their names: 10 before 9.
    fs.writeFileSync(at(`state-11-${next}`), 'next');
    renameSync(at(`head-10-${winner}`), at(`head-11-${next}`));
    fs.rmSync(at(`state-10-${winner}`));
  };
  expect(await store.write(utf8('loser'), 9)).toBe(false);
  expect(await store.read()).toEqual(stateAt(11, 'next'));
});

test.for(['link', 'folder'])(
  'no step harms another key that takes the place of a %s',
  async (kind) => {
    for (
      let step = (await stepsOf(1, (store) => store.write(utf8('new'), 1))).length;
      step-- > 0;
    ) {
      const [old, other] = [await storeAt(1), await storeAt(0)];
      await other.store.write(utf8('other'), 0);
      const current = join(old.parent, 'current');
      const place = kind === 'link' ? fs.symlinkSync : renameSync;
      place(old.folder, current);
      atStep(step, () => {
        renameSync(current, `${current}-before`);
        place(other.folder, current);
      });
      await fileStore(current).write(utf8('new'), 1, utf8('old'));
      expect(await fileStore(current).read()).toEqual(stateAt(1, 'other'));
      expect([stateAt(1, 'old'), stateAt(2, 'new')]).toContainEqual(
        await fileStore(`${current}-before`).read(),
      );
    }
  },
);

describe('where a rename opens its source, and later renames the handle, as on Windows', () => {
  /** Runs `meanwhile` between the two halves of the token's next rename. */
  function splitNextRename(meanwhile) {
    hook.before = async (name, from, to) => {
      if (name !== 'rename' || !from.includes('head-')) return undefined;
      hook.before = undefined;
      const folder = resolve(from, '..');
      await meanwhile();
      const token = readdirSync(folder).find((file) => file.startsWith('head-'));
      renameSync(join(folder, token), to);
      return true;
    };
  }

  test.for([0, 1, 5])('one of two rivals wins, and %i later writes are kept', async (later) => {
    const { folder, store } = await storeAt(1);
    let rivalWon;
    splitNextRename(async () => {
      rivalWon = await fileStore(folder).write(utf8('rival'), 1);
      for (let i = 0; i < later; i++) await fileStore(folder).write(utf8('later'), 2 + i);
    });
    expect([await store.write(utf8('paused'), 1), rivalWon]).toEqual([true, false]);
    if (later) expect(await store.write(utf8('again'), 2)).toBe(false);
    expect(await store.read()).toEqual(stateAt(2 + later, later ? 'later' : 'paused'));
    expect(readdirSync(folder)).toHaveLength(2);
  });

  test('a rival that wakes late loses nothing, even if it dies at once', async () => {
    const { folder, store } = await storeAt(1);
    const stale = join(folder, readdirSync(folder).sort()[0]);
    for (const revision of [1, 2]) await store.write(utf8('later'), revision);
    renameSync(join(folder, readdirSync(folder).sort()[0]), stale);
    expect(await store.write(utf8('again'), 1)).toBe(false);
    expect(await store.read()).toEqual(stateAt(3, 'later'));
  });
});

describe('a reader looks again', () => {
  test('when its state has gone', async () => {
    const { store } = await storeAt(1);
    atStep(1, () => store.write(utf8('new'), 1));
    expect(await store.read()).toEqual(stateAt(2, 'new'));
  });

  test('when its listing missed the token', async () => {
    const { folder, store } = await storeAt(1);
    const listings = [readdirSync(folder).filter((name) => name.startsWith('state'))];
    hook.before = () => listings.pop();
    expect(await store.read()).toEqual(stateAt(1, 'old'));
  });
});

describe('with the platform set to Windows', () => {
  const pretend = () => vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');

  test('no folder is synced, and a busy rename is tried again', async () => {
    const { store } = await storeAt(0);
    pretend();
    let renames = 0;
    hook.before = (name, path) => {
      if (name === 'sync' && !/(head|state|draft)-/.test(path)) throw systemError('EPERM');
      if (name === 'rename' && ++renames % 3) throw systemError('EBUSY');
    };
    expect(await store.write(utf8('one'), 0)).toBe(true);
    expect(await store.write(utf8('two'), 1)).toBe(true);
    expect(await store.write(utf8('again'), 0)).toBe(false);
    expect(await store.read()).toEqual(stateAt(2, 'two'));
  });

  test('a rename that stays busy fails', async () => {
    const { store } = await storeAt(1);
    pretend();
    hook.before = (name) => (name === 'rename' ? Promise.reject(systemError('EPERM')) : undefined);
    await expect(store.write(utf8('new'), 1)).rejects.toThrow(failure('STORE_FAILED', /EPERM/));
    expect(await store.read()).toEqual(stateAt(1, 'old'));
  });
});
