/** Whether recovered shares are of any use against the device's verifier or public key. */
import { createHash } from 'node:crypto';
import { verifierFromShares } from 'cofferdam/inspect';
import { kem, pairingMac } from 'cofferdam/pairing';
import { encode, pointsAt } from './curve.js';

type Shares = Record<'first' | 'second', Uint8Array>;

async function forgesTag(shares: Shares, verifier: Uint8Array): Promise<boolean> {
  const message = new TextEncoder().encode('a message that the device never tagged');
  const forger = await verifierFromShares(shares, { curve: 'bn254n' });
  return (await pairingMac.importVerifier(verifier)).verify(message, forger.tag(message));
}

/** The shares go into a secret key's export, as docs/formats.md lays it out. */
async function opensCiphertext({ first, second }: Shares, publicKey: Uint8Array): Promise<boolean> {
  const start = Buffer.from('CDks\x01\x02\x03\x01'.padEnd(16, '\0'));
  const fields = Buffer.concat([start, first, second, publicKey.subarray(6, -8)]);
  const checksum = createHash('sha256').update(fields).digest().subarray(0, 8);
  const stolen = await kem.importSecretKey(Buffer.concat([fields, checksum]));
  const { ciphertext, sharedSecret } = (await kem.importPublicKey(publicKey)).encapsulate();
  return Buffer.compare(stolen.decapsulate(ciphertext), sharedSecret) === 0;
}

/** The x of each share is enough, since the attacker can try all four pairs of signs. */
export async function forges([x1, x2]: bigint[], victim: Uint8Array): Promise<boolean> {
  const attempt =
    Buffer.from(victim).toString('latin1', 0, 4) === 'CDkp' ? opensCiphertext : forgesTag;
  for (const first of pointsAt(x1)) {
    for (const second of pointsAt(x2)) {
      if (first.add(second).is0()) continue;
      if (await attempt({ first: encode(first), second: encode(second) }, victim)) return true;
    }
  }
  return false;
}
