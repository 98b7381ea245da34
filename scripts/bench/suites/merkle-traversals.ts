/** Signing in the slides' setting: MSS with MJH-256, height 16 and two bits a chain. */
import { seededMerkleKey } from 'cofferdam/inspect';
import { merkle, simulateTraversal, type Traversal } from 'cofferdam/merkle';
import { memoryStore } from 'cofferdam/store';
import { duration, nanoseconds, ratio, type Tables } from '../harness.js';

const params = { hash: 'mjh-256', height: 16, winternitzBits: 2 } as const;
const traversals: Record<string, Traversal> = {
  'BDS, K = 2': { kind: 'bds', k: 2 },
  'Balanced, K = 2': { kind: 'balanced', k: 2 },
  'Banded, cuts 4, 8, 12': { kind: 'banded', cuts: [4, 8, 12] },
};
const [SAMPLE, PASSES, RESERVE] = [1024, 3, 32];

const mean = (values: Iterable<number> & { length: number }): number =>
  [...values].reduce((a, b) => a + b) / values.length;

/** The work varies over a key's life. This finds the stretch that is most like the whole. */
function typicalStart(schedules: Uint8Array[]): number {
  const means = schedules.map(mean);
  const starts = Array.from({ length: (2 ** params.height - SAMPLE) / 64 }, (_, i) => 64 * i);
  const errors = starts.map((start) =>
    mean(schedules.map((all, i) => (mean(all.subarray(start, start + SAMPLE)) - means[i]) ** 2)),
  );
  return starts[errors.indexOf(Math.min(...errors))];
}

async function stateAt(start: number, traversal: Traversal): Promise<Uint8Array> {
  const store = memoryStore();
  const options = { params, traversal, store, startIndex: BigInt(start) };
  await seededMerkleKey(new Uint8Array(16), options);
  return (await store.read())?.bytes ?? new Uint8Array();
}

/** Each signature's best time over the passes, which leaves out the machine's own pauses. */
async function timeSignatures(states: Uint8Array[], reserve: number): Promise<number[][]> {
  const best = states.map(() => new Array<number>(SAMPLE).fill(Infinity));
  const message = new Uint8Array(32);
  for (let pass = 0; pass < PASSES; pass++) {
    const signers = await Promise.all(
      states.map(async (state) => {
        const store = memoryStore();
        await store.write(state, 0);
        return merkle.openSigner({ store, reserve });
      }),
    );
    for (let i = 0; i < SAMPLE; i++) {
      for (const [key, signer] of signers.entries()) {
        best[key][i] = Math.min(best[key][i], await nanoseconds(() => signer.sign(message)));
      }
    }
  }
  return best;
}

export default async function (): Promise<Tables> {
  const schedules: Uint8Array[] = [];
  for (const traversal of Object.values(traversals)) {
    schedules.push((await simulateTraversal({ height: params.height, traversal })).perRound);
  }
  const start = typicalStart(schedules);
  const states = [];
  for (const traversal of Object.values(traversals)) states.push(await stateAt(start, traversal));
  const single = await timeSignatures(states, 1);
  const reserved = await timeSignatures(states, RESERVE);
  const rows = Object.keys(traversals).map((name, i) => [
    name,
    `${mean(schedules[i].subarray(start, start + SAMPLE)).toFixed(2)} (${mean(schedules[i]).toFixed(2)})`,
    duration(mean(single[i])),
    duration(Math.max(...single[i])),
    ratio(mean(single[i]), mean(single[0])),
    duration(mean(reserved[i])),
    ratio(mean(reserved[i]), mean(reserved[0])),
  ]);
  const withReserve = [`Mean, \`reserve: ${RESERVE}\``, '÷ BDS'];
  return {
    'merkle-traversals': [
      ['Traversal', 'Leaves', 'Mean', 'Slowest', 'Mean ÷ BDS', ...withReserve],
      ...rows,
    ],
  };
}
