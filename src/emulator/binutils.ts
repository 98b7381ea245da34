import { execFileSync } from 'node:child_process';
import { findBinutil, type Binutil } from './tools.js';

/** Runs one of GNU binutils for ARM, and returns what it printed. */
export function binutil(name: Binutil, args: string[], input = ''): string {
  const path = findBinutil(name);
  if (!path) throw new Error(`arm-none-eabi-${name} is missing. Install binutils-arm-none-eabi.`);
  const env = { ...process.env, LC_ALL: 'C' };
  return execFileSync(path, args, {
    env,
    input,
    stdio: 'pipe',
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
}
