import { chaskey, elimac, lightmac, mac611 } from 'cofferdam/mac';
import type { Progress } from '../lib/jobs.js';
import { rivals, type Runner } from './rivals.js';

const LENGTHS = [16, 64, 256, 1024, 4096, 65536];
const HEATS = 5;
const HEAT_MS = 18;

export interface Race {
  lengths: number[];
  /** Each MAC's speed at each length, in megabytes a second. */
  speeds: Record<string, number[]>;
}

async function runners(): Promise<Record<string, Runner>> {
  const small = await mac611.importKey(mac611.randomKey());
  const keys = {
    EliMAC: await elimac.importKey(elimac.randomKey()),
    'EliMAC, precomputed': await elimac.importKey(elimac.randomKey(), {
      precompute: Math.max(...LENGTHS),
    }),
    LightMAC: await lightmac.importKey(lightmac.randomKey()),
    Chaskey: await chaskey.importKey(chaskey.randomKey()),
  };
  let nonce = 0n;
  const all: Record<string, Runner> = {
    MAC611: (message) => small.tag(message, { nonce: nonce++ }),
  };
  for (const [name, key] of Object.entries(keys)) all[name] = (message) => key.tag(message);
  return { ...all, ...(await rivals()) };
}

/** The batches double, so that reading the clock costs next to nothing. */
async function speedOf(run: Runner, message: Uint8Array<ArrayBuffer>): Promise<number> {
  const start = performance.now();
  let calls = 0;
  while (performance.now() - start < HEAT_MS) {
    for (const end = 2 * calls + 1; calls < end; calls++) {
      const result = run(message);
      if (result instanceof Promise) await result;
    }
  }
  return (calls * message.length) / (performance.now() - start) / 1000;
}

/** The MACs take turns, and each keeps its best heat: the first also warms up the compiler. */
export async function race(report: (progress: Progress) => void): Promise<Race> {
  const entries = Object.entries(await runners());
  const speeds = Object.fromEntries(entries.map(([name]) => [name, LENGTHS.map(() => 0)]));
  for (let heat = 0; heat < HEATS; heat++) {
    for (const [i, length] of LENGTHS.entries()) {
      report({ done: heat * LENGTHS.length + i, total: HEATS * LENGTHS.length });
      const message = new Uint8Array(length);
      for (const [name, run] of entries)
        speeds[name][i] = Math.max(speeds[name][i], await speedOf(run, message));
    }
  }
  return { lengths: LENGTHS, speeds };
}
