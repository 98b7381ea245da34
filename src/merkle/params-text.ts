/** A parameter set as one word. MSS has no standard names, so `MSS-MJH_16_256_W2` is our own. */
import type { MerkleParams } from './params.js';

/** It checks nothing: the family does that. */
export function parseParams(text: string): MerkleParams {
  const name = text.trim().toUpperCase();
  const mss = /^MSS-MJH_(\d+)_(\d+)_W(\d+)$/.exec(name);
  if (!mss) return name as MerkleParams;
  const [, height, bits, winternitzBits] = mss.map(Number);
  return { hash: `mjh-${bits}`, height, winternitzBits } as MerkleParams;
}

export function nameOfParams(params: MerkleParams): string {
  if (typeof params === 'string') return params;
  return `MSS-MJH_${params.height}_${params.hash.replace('mjh-', '')}_W${params.winternitzBits}`;
}
