/** What a leaf, a signature and a verification cost with each hash, at height 10. */
import { merkle, simulateTraversal, type MerkleParams, type MerkleSigner } from 'cofferdam/merkle';
import { memoryStore } from 'cofferdam/store';
import { duration, median, race, type Tables } from '../harness.js';

const sets: MerkleParams[] = [
  'HSS-SHA2_256_H10_W4',
  'HSS-SHA2_256_H10_W8',
  'HSS-SHAKE256_256_H10_W4',
  'XMSS-SHA2_10_256',
  'XMSS-SHA2_10_192',
  'XMSS-SHAKE256_10_256',
  'XMSS-SHAKE256_10_192',
  { hash: 'mjh-256', height: 10, winternitzBits: 2 },
  { hash: 'mjh-160', height: 10, winternitzBits: 2 },
];
const SIGNATURES = 128;

async function timed<Result>(call: () => Promise<Result>): Promise<[number, Result]> {
  const start = performance.now();
  const result = await call();
  return [(performance.now() - start) * 1e6, result];
}

async function measure(params: MerkleParams): Promise<string[]> {
  const message = new Uint8Array(32);
  const generate = (): Promise<MerkleSigner> =>
    merkle.generateKey({ params, store: memoryStore(), workers: 0 });
  // The first key also pays for loading and compiling its module, so it is not timed.
  const signer = await generate();
  const [keygen] = await timed(generate);
  const [signing] = await timed(async () => {
    for (let i = 0; i < SIGNATURES; i++) await signer.sign(message);
  });
  const signature = await signer.sign(message);
  const { verify } = race({ verify: () => signer.publicKey.verify(message, signature) }, 20);
  const name = typeof params === 'string' ? `\`${params}\`` : `\`${params.hash}\`, 2 bits`;
  return [name, ...[keygen, signing / SIGNATURES, verify].map(duration)];
}

export default async function (): Promise<Tables> {
  const rows = [];
  for (const params of sets) rows.push(await measure(params));
  const simulations = [];
  for (let i = 0; i < 5; i++) {
    const traversal = { kind: 'bds', k: 2 } as const;
    simulations.push((await timed(() => simulateTraversal({ height: 16, traversal })))[0]);
  }
  return {
    'merkle-sets': [['Parameters', 'Key, one thread', 'Sign, mean', 'Verify'], ...rows],
    'merkle-simulation': [
      ['`simulateTraversal`', 'Time'],
      ['Height 16, BDS, K = 2', duration(median(simulations))],
    ],
  };
}
