/**
 * The files of a key's folder. Each is named `<kind>-<revision>-<id>`, and a random id never recurs.
 *
 * - `head` is the one empty token, which names the live state.
 * - `state` is a state that was chosen to follow the one before it.
 * - `draft` is a state that a writer proposes.
 * - `race` lists the drafts that want to follow the state of the same revision and id.
 */
import { access, readdir, readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CofferdamError } from '../runtime/errors.js';
import { randomBytes } from '../runtime/random.js';
import { orIfMissing, patiently, remove, renameIfThere, syncFolder } from './disk.js';
import type { StoredState } from './key-store.js';

/** A listing can miss a token that is being renamed, and a state can go before it is opened. */
const LOOKS = 100;

type Kind = 'head' | 'state' | 'draft' | 'race';

export interface Version {
  revision: number;
  id: string;
}

/** The live state, and the listing in which its token was seen. */
export type Live = Version & StoredState & { names: string[] };

export function newVersion(revision: number): Version {
  return { revision, id: Buffer.from(randomBytes(16)).toString('hex') };
}

export function nameOf(kind: Kind, { revision, id }: Version): string {
  return `${kind}-${revision}-${id}`;
}

export function pathOf(folder: string, kind: Kind, version: Version): string {
  return join(folder, nameOf(kind, version));
}

export function exists(folder: string, kind: Kind, version: Version): Promise<boolean> {
  return orIfMissing(
    patiently(() => access(pathOf(folder, kind, version))).then(() => true),
    false,
  );
}

export function list(folder: string): Promise<string[]> {
  return orIfMissing(readdir(folder), []);
}

/** Oldest first. */
function versionsIn(names: string[], kind: Kind): Version[] {
  const versions = names.flatMap((name) => {
    const match = /^([a-z]+)-([1-9]\d*)-([0-9a-f]{32})$/.exec(name);
    return match?.[1] === kind ? [{ revision: Number(match[2]), id: match[3] }] : [];
  });
  return versions.sort((a, b) => a.revision - b.revision);
}

/** Reads the state that the token names. An empty folder gives nothing. */
export async function findLive(folder: string): Promise<Live | undefined> {
  for (let look = 1; ; look++) {
    const names = await list(folder);
    if (names.length === 0) return undefined;
    const heads = versionsIn(names, 'head');
    if (heads.length === 1) {
      const bytes = await orIfMissing(readSecret(pathOf(folder, 'state', heads[0])), undefined);
      if (bytes) return { ...heads[0], bytes, names };
      await catchUp(folder, heads[0], names);
    }
    if (look === LOOKS) {
      const message = `Expected ${folder} to be empty or to hold a key, got ${diagnose(names)}.`;
      throw new CofferdamError('INVALID_ENCODING', message);
    }
    await sleep(1);
  }
}

async function readSecret(path: string): Promise<Uint8Array> {
  const buffer = await patiently(() => readFile(path));
  const bytes = new Uint8Array(buffer);
  buffer.fill(0);
  return bytes;
}

/**
 * Windows renames a file through a handle. A writer that was paused with the token open can so give
 * it back a name whose state has long gone, and then the newest state is the live one.
 */
async function catchUp(folder: string, head: Version, names: string[]): Promise<void> {
  const later = versionsIn(names, 'state').filter(({ revision }) => revision > head.revision);
  const newest = later.at(-1);
  if (newest && later.at(-2)?.revision !== newest.revision) await moveToken(folder, head, newest);
}

/** The commit point, once the state's name is durable. It is false if the token has moved on. */
export async function moveToken(folder: string, from: Version, to: Version): Promise<boolean> {
  await syncFolder(folder);
  return renameIfThere(pathOf(folder, 'head', from), pathOf(folder, 'head', to));
}

function diagnose(names: string[]): string {
  const heads = versionsIn(names, 'head').length;
  if (heads > 1) return `${heads} head files, as when a copy is restored over a key`;
  if (heads === 1) return 'a head file whose state file is missing';
  if (versionsIn(names, 'state').length > 0) return 'a state file but no head file';
  return `other files, such as ${JSON.stringify(names[0])}`;
}

/**
 * Removes what a durable `live` state has superseded. `names` must be a listing that held its token
 * or its predecessor's, since the path may by now lead to another key's folder.
 *
 * The order matters to `race.ts`: a state goes before any later state, and before its own race.
 */
export async function removeSuperseded(
  folder: string,
  live: Version,
  names: string[],
): Promise<void> {
  for (const kind of ['state', 'draft', 'race'] as const) {
    const last = kind === 'race' ? live.revision - 1 : live.revision;
    for (const version of versionsIn(names, kind)) {
      if (version.revision > last || version.id === live.id) continue;
      await remove(pathOf(folder, kind, version));
    }
  }
}

/** The parent holds the first write's rename. */
export async function syncWithParent(folder: string): Promise<void> {
  await syncFolder(folder);
  await syncFolder(`${folder}${sep}..`);
}
