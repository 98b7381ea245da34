/** The slides' rows for key generation and verification: MSS at height 16, two bits a chain. */
import { merkle } from 'cofferdam/merkle';
import { memoryStore } from 'cofferdam/store';
import { duration, race, type Tables } from '../harness.js';

/** On one core of an i7-2620M with AES-NI: key generation in ms, and verification in µs. */
const slides = [
  { hash: 'mjh-256', kind: 'bds', keygen: 6546.9, verify: 76.1 },
  { hash: 'mjh-256', kind: 'balanced', keygen: 6037.5, verify: 78.1 },
  { hash: 'mjh-160', kind: 'bds', keygen: 4218.7, verify: 50.8 },
  { hash: 'mjh-160', kind: 'balanced', keygen: 3886.3, verify: 49.3 },
] as const;

/** Verifying costs more or less by the message's digest, so each turn verifies this many. */
const SIGNATURES = 16;

async function measure({ hash, kind, keygen, verify }: (typeof slides)[number]): Promise<string[]> {
  const params = { hash, height: 16, winternitzBits: 2 } as const;
  const before = process.cpuUsage();
  const signer = await merkle.generateKey({
    params,
    traversal: { kind, k: 2 },
    store: memoryStore(),
    workers: 0,
  });
  const { user, system } = process.cpuUsage(before);

  const signed: [Uint8Array, Uint8Array][] = [];
  for (let i = 0; i < SIGNATURES; i++) {
    const message = new Uint8Array(32).fill(i);
    signed.push([message, await signer.sign(message)]);
  }
  const { all } = race({
    all() {
      if (signed.every(([message, signature]) => signer.publicKey.verify(message, signature)))
        return;
      throw new Error('A signature was refused.');
    },
  });
  const times = [1e3 * (user + system), 1e6 * keygen, all / SIGNATURES, 1e3 * verify];
  return [`\`${hash}\`, \`${kind}\``, ...times.map(duration)];
}

export default async function (): Promise<Tables> {
  const rows = [['Key', 'Key generation', 'In the slides', 'Verification', 'In the slides']];
  for (const setting of slides) rows.push(await measure(setting));
  return { 'merkle-slides': rows };
}
