import { execFileSync } from 'node:child_process';
import { messageOf } from '../runtime/errors.js';
import { unusable } from './errors.js';
import { requireBinutil, type Binutil } from './tools.js';

/** Runs one of GNU binutils for ARM, and returns what it printed. */
export function binutil(name: Binutil, args: string[], input = ''): string {
  const path = requireBinutil(name);
  const env = { ...process.env, LC_ALL: 'C' };
  try {
    return execFileSync(path, args, {
      env,
      input,
      stdio: 'pipe',
      encoding: 'utf8',
      maxBuffer: 2 ** 29,
    });
  } catch (cause) {
    throw unusable(`${name} could not read the image. Link it again. ${messageOf(cause)}`, cause);
  }
}
