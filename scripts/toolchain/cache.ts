import { findOnPath } from '../../src/emulator/cache.js';

export { cached, findOnPath, namedByUser } from '../../src/emulator/cache.js';

/** A registry's client, which the user has to bring. */
export function client(program: string, purpose: string): string {
  const path = findOnPath(program);
  if (path) return path;
  throw new Error(`${program} is needed to install ${purpose}. Install it and put it on PATH.`);
}
