import { fstatSync } from 'node:fs';
import { access, constants, open, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { badInput } from './command.js';

/** The name of standard input or output. */
export const STANDARD = '-';

/** Far above any signature or public key. */
export const SMALL_FILE_BYTES = 2 ** 20;

const CHUNK_BYTES = 2 ** 20;

export function nameOf(input: string): string {
  return input === STANDARD ? 'standard input' : input;
}

/** The file that holds the signature of each message: the one `named` by `option`, or its own. */
export function signaturePaths(
  messages: string[],
  named: string | undefined,
  option: string,
): string[] {
  if (named === undefined)
    return messages.map((path) => (path === STANDARD ? path : `${path}.sig`));
  if (messages.length > 1) throw badInput(`${option} suits one file, not ${messages.length}.`);
  return [named];
}

export function checkStandardInputOnce(inputs: (string | undefined)[]): void {
  if (inputs.filter((path) => path === STANDARD).length > 1) {
    throw badInput('Standard input can be read only once: name a file for the others.');
  }
}

/** Checks without opening, which would use up a named pipe. */
export async function checkReadable(path: string): Promise<void> {
  if (path === STANDARD) return;
  await access(path, constants.R_OK).catch((cause: unknown) => {
    throw badInput(`Cannot read ${path}`, cause);
  });
  if (await isFolder(path)) throw badInput(`Cannot read ${path}: it is a folder.`);
}

export async function isFolder(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isDirectory() ?? false;
}

/** Reads into one buffer while the caller hashes the other, so that memory stays as it is. */
async function* readAhead(path: string): AsyncGenerator<Uint8Array, void> {
  const file = await open(path);
  const buffers = [Buffer.alloc(CHUNK_BYTES), Buffer.alloc(CHUNK_BYTES)];
  let reading = file.read(buffers[0]);
  try {
    for (let turn = 1; ; turn++) {
      const { buffer, bytesRead } = await reading;
      if (bytesRead === 0) return;
      reading = file.read(buffers[turn % 2]);
      // It may fail while the caller is busy, and is awaited only afterwards.
      reading.catch(() => undefined);
      yield buffer.subarray(0, bytesRead);
    }
  } finally {
    await file.close();
  }
}

/** Each chunk is overwritten once the next is asked for. */
export async function* chunksOf(path: string): AsyncGenerator<Uint8Array, void> {
  await checkReadable(path);
  // Node presents a folder on standard input as an empty stream.
  if (path === STANDARD && fstatSync(0).isDirectory()) {
    throw badInput('Cannot read standard input: it is a folder.');
  }
  try {
    yield* path === STANDARD ? process.stdin : readAhead(path);
  } catch (cause) {
    throw badInput(`Cannot read ${nameOf(path)}`, cause);
  }
}

/** A file that should be small. A larger one is cut somewhere past `SMALL_FILE_BYTES`. */
export async function readSmall(path: string): Promise<Uint8Array> {
  const chunks = [];
  let length = 0;
  for await (const chunk of chunksOf(path)) {
    chunks.push(Buffer.from(chunk));
    if ((length += chunk.length) > SMALL_FILE_BYTES) break;
  }
  return Buffer.concat(chunks);
}

/** Whether `path` is `folder` or lies in it, once links are followed. Neither has to exist. */
export async function isInside(path: string, folder: string): Promise<boolean> {
  const [inner, outer] = await Promise.all([path, folder].map((name) => located(resolve(name))));
  return (inner + sep).startsWith(outer + sep);
}

function located(path: string): Promise<string> {
  return realpath(path).catch(async (error: unknown) => {
    if (dirname(path) === path) throw error;
    return join(await located(dirname(path)), basename(path));
  });
}
