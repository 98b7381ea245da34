import { fromDebian, fromMaven } from '../toolchain/registries.js';
import { fromRoot } from './paths.js';
import { capture } from './run.js';

export const BOUNCY_CASTLE = '1.87';

/** Runs a Java source file of the checkout against Bouncy Castle, and returns the lines it prints. */
export function runBouncyCastle(source: string, input = '', version = BOUNCY_CASTLE): string[] {
  const jar = fromMaven('org.bouncycastle', 'bcprov-jdk18on', version);
  const java = fromDebian('javac', ['default-jdk-headless']).replace(/javac$/, 'java');
  return capture(java, ['--class-path', jar, fromRoot(source)], { input })
    .trim()
    .split('\n');
}
