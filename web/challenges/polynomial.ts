/** The library's MAC611 hash under a new key, with the multiplier that the key gives. */
import { traceMac611, type Mac611Step } from 'cofferdam/inspect';
import { secretBytes } from './checking.js';

export const P = 2n ** 61n - 1n;

export interface Hashed {
  h: bigint;
  hash: bigint;
  steps: Mac611Step[];
}

export function newHash(): (message: Uint8Array) => Promise<Hashed> {
  const key = secretBytes(16);
  return async (message) => {
    const { steps } = await traceMac611(key, message, { nonce: 0n });
    const { subkey, sum } = steps[steps.length - 1];
    return { h: subkey % P, hash: sum % P, steps };
  };
}
