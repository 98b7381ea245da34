import { fromRoot } from '../../lib/paths.js';
import { capture } from '../../lib/run.js';
import type { Tables } from '../harness.js';

function peak(mebibytes: number, key: string): string {
  const args = [fromRoot('scripts/bench/age-memory.js'), String(mebibytes), key];
  return `${(Number(capture(process.execPath, args)) / 1e6).toFixed(0)} MB`;
}

export default function (): Promise<Tables> {
  const rows = [32, 320].map((size) => [
    `${size} MiB`,
    peak(size, 'cofferdam'),
    peak(size, 'x25519'),
  ]);
  const heading = ['File', 'With a stored KEM key', "With age's own X25519 key"];
  return Promise.resolve({ 'age-memory': [heading, ...rows] });
}
