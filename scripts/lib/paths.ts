import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The checkout's top folder. */
export const root = fileURLToPath(new URL('../..', import.meta.url));

/** A path inside the checkout. */
export function fromRoot(...parts: string[]): string {
  return join(root, ...parts);
}

/** npm runs scripts in the checkout's top folder, but a typed path starts where the user is. */
export function userPath(typed: string): string {
  return resolve(process.env.INIT_CWD ?? '.', typed);
}
