/**
 * Chooses the one state that follows another. Renaming the token cannot choose alone, because on
 * Windows two rivals can both rename it. So each rival appends its draft's id to a race file, which
 * is atomic everywhere, and the first id wins. Every rival then commits that winner, so one that
 * crashed or is paused holds nobody up.
 */
import { open, type FileHandle } from 'node:fs/promises';
import { createFile, patiently, remove, renameIfThere } from './disk.js';
import { exists, findLive, moveToken, newVersion, pathOf, type Version } from './folder.js';

/**
 * What a rival appends once it has committed another's draft, since the winner may wake much later.
 * It names the winner: a loser can mistake that draft for a lost one, once the first release has
 * removed its state.
 */
const committed = ({ id }: Version): string => `[${id}]`;

/** Tries to make `bytes` the state after `head`, and gives its version if the token went to it. */
export async function advance(
  folder: string,
  head: Version,
  bytes: Uint8Array,
): Promise<Version | undefined> {
  const mine = newVersion(head.revision + 1);
  await createFile(pathOf(folder, 'draft', mine), bytes);
  const draft = { mayLead: false };
  try {
    return await withRace(folder, head, async (race) => {
      await race.write(`<${mine.id}>`);
      draft.mayLead = true;
      const entries = await entriesOf(race, head);
      draft.mayLead = entries[0]?.id === mine.id;
      const winner = await promoteFirst(folder, head, entries);
      if (winner?.id === mine.id)
        return (await commitOwn(folder, head, mine, race)) ? mine : undefined;
      if (winner) await commitFor(folder, head, winner, race);
      return undefined;
    });
  } finally {
    // After an error, a rival may be in the middle of committing the leading draft.
    if (!draft.mayLead) await remove(pathOf(folder, 'draft', mine));
  }
}

/** Commits the winner of a race that is under way, or whose writers all died. */
export async function finishRace(folder: string, head: Version): Promise<void> {
  await withRace(folder, head, async (race) => {
    const winner = await promoteFirst(folder, head, await entriesOf(race, head));
    if (winner) await commitFor(folder, head, winner, race);
  });
}

/** Runs `use` on the race to follow `head`, unless that is long over. */
async function withRace<Result>(
  folder: string,
  head: Version,
  use: (race: FileHandle) => Promise<Result>,
): Promise<Result | undefined> {
  const path = pathOf(folder, 'race', head);
  const race = await patiently(() => open(path, 'a+', 0o600));
  try {
    // A race is removed only after its state, so this shows that the open file is not a second one.
    if (await exists(folder, 'state', head)) return await use(race);
  } finally {
    await race.close();
  }
  await remove(path);
  return undefined;
}

/** Turns the first draft into a state, unless a rival has. It passes over one that a power cut lost. */
async function promoteFirst(
  folder: string,
  head: Version,
  entries: Version[],
): Promise<Version | undefined> {
  for (const entry of entries) {
    await renameIfThere(pathOf(folder, 'draft', entry), pathOf(folder, 'state', entry));
    if (await exists(folder, 'state', entry)) return entry;
    // If the head's state has gone too, this entry was not lost but superseded.
    if (!(await exists(folder, 'state', head))) return entry;
  }
  return undefined;
}

async function commitFor(
  folder: string,
  head: Version,
  winner: Version,
  race: FileHandle,
): Promise<void> {
  if (await moveToken(folder, head, winner)) await race.write(committed(winner));
}

/** If the token has gone, a rival moved it for us, or a writer that knows no races took it. */
async function commitOwn(
  folder: string,
  head: Version,
  mine: Version,
  race: FileHandle,
): Promise<boolean> {
  if (await moveToken(folder, head, mine)) return true;
  const live = await findLive(folder);
  live?.bytes.fill(0);
  return live?.id === mine.id || (await textOf(race)).includes(committed(mine));
}

async function entriesOf(race: FileHandle, head: Version): Promise<Version[]> {
  const ids = (await textOf(race)).match(/(?<=<)[0-9a-f]{32}(?=>)/g) ?? [];
  return ids.map((id) => ({ revision: head.revision + 1, id }));
}

async function textOf(race: FileHandle): Promise<string> {
  const buffer = Buffer.alloc((await race.stat()).size);
  await race.read(buffer, 0, buffer.length, 0);
  return buffer.toString();
}
