import { createRequire } from 'node:module';
import { join } from 'node:path';
import { merkle, type MerkleParams } from 'cofferdam/merkle';
import { memoryStore } from 'cofferdam/store';
import { BOUNCY_CASTLE, runBouncyCastle } from '../../lib/bouncy-castle.js';
import { qrllib } from '../../toolchain/tools.js';
import { median, raceSlow, ratio, type Tables } from '../harness.js';

interface Qrllib {
  calledRun?: boolean;
  onRuntimeInitialized: () => void;
  Uint8Vector: new () => { push_back(byte: number): void };
  eHashFunction: { SHA2_256: unknown };
  Xmss: { fromParameters(seed: unknown, height: number, hash: unknown): { delete(): void } };
}

async function qrllibKeygen(): Promise<() => void> {
  const file = join(qrllib(), 'build/offline-libjsqrl.js');
  const lib = createRequire(import.meta.url)(file) as Qrllib;
  if (!lib.calledRun) await new Promise<void>((resolve) => (lib.onRuntimeInitialized = resolve));
  const seed = new lib.Uint8Vector();
  for (let i = 0; i < 48; i++) seed.push_back(i);
  return () => lib.Xmss.fromParameters(seed, 10, lib.eHashFunction.SHA2_256).delete();
}

/** Nanoseconds for Bouncy Castle's key of the same set, by its own clock, once Java has warmed up. */
function bouncyCastleKeygen(): number {
  return median(runBouncyCastle('scripts/bench/Keygen.java').map(Number));
}

const keygen = (params: MerkleParams, workers: number) => () =>
  merkle.generateKey({ params, store: memoryStore(), workers });

export default async function (): Promise<Tables> {
  const large = 'XMSSMT-SHA2_60/6_256';
  const hss = 'HSS-SHA2_256_H10_W4';
  const [lms, ours, peer] = await raceSlow(
    keygen(hss, 0),
    keygen('XMSS-SHA2_10_256', 0),
    await qrllibKeygen(),
  );
  const [two, one] = await raceSlow(keygen(large, 2), keygen(large, 1));
  // Ratios only: the times of our keys are in merkle-sets.ts's table.
  const row = (
    key: string,
    name: string,
    time: number,
    base: string,
    baseTime: number,
  ): string[] => [`\`${key}\``, name, base, ratio(baseTime, time)];
  return {
    'merkle-keygen': [
      ['Key', 'Measured', 'Beside', 'Times as fast'],
      row(hss, 'One thread', lms, 'Our `XMSS-SHA2_10_256`', ours),
      row(hss, 'One thread', lms, `Bouncy Castle ${BOUNCY_CASTLE}`, bouncyCastleKeygen()),
      row('XMSS-SHA2_10_256', 'One thread', ours, 'qrllib 1.2.7', peer),
      row(large, 'Two workers', two, 'One worker', one),
    ],
  };
}
