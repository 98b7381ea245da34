import { verifierFromShares } from 'cofferdam/inspect';
import { add } from 'lab/points';

async function readShare(leak, start) {
  const { bits, r } = await leak(Array.from({ length: 384 }, (_, i) => start + i));
  const share = new Uint8Array(48);
  bits.forEach((bit, i) => (share[i >> 3] |= bit << (7 - (i % 8))));
  return { share, r };
}

export async function attack(leak, message) {
  const first = await readShare(leak, 0);
  const second = await readShare(leak, 384);
  // One refresh lies between the two readings, and its R brings the first up to date.
  const shares = { first: add(first.share, first.r), second: second.share };
  return (await verifierFromShares(shares)).tag(message);
}
