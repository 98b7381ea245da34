/** The attacker, who has the public key and the signatures, and nothing else. */
import { oneTimeChains, type OneTimeChains } from 'cofferdam/inspect';
import { merkle, type MerklePublicKey } from 'cofferdam/merkle';
import type { Progress } from '../lib/jobs.js';
import { range } from '../lib/range.js';
import {
  chainAt,
  log2Work,
  lowestSteps,
  NODE_BYTES,
  PARAMS,
  RANDOMISER_AT,
  type Digits,
} from './winternitz.js';

const LARGEST_BATCH = 2 ** 18;

export interface Evidence {
  publicKey: Uint8Array;
  signed: { message: string; signature: Uint8Array }[];
}

export interface Study extends Evidence {
  /** The index in each signature. */
  indices: bigint[];
  digits: Digits[];
  /** The forger's expected work after the first 1, 2, 3 … signatures. */
  log2Works: number[];
}

/** How far a search has come, and the digits of its latest attempt. */
export interface Attempt extends Progress {
  digits: Digits;
}

export interface Forgery {
  message: string;
  /** The signature's value from each chain. */
  values: Uint8Array;
  digits: Digits;
  tries: number;
  /** The real verifier's answer. */
  accepted: boolean;
}

const encode = (text: string): Uint8Array => new TextEncoder().encode(text);

/** The attacker's randomisers are a counter, as in the search. */
function randomiserOf(attempt: number): Uint8Array {
  const bytes = new Uint8Array(NODE_BYTES);
  new DataView(bytes.buffer).setBigUint64(NODE_BYTES - 8, BigInt(attempt));
  return bytes;
}

interface Opened {
  verifier: MerklePublicKey;
  chains: OneTimeChains;
  indices: bigint[];
  digits: Digits[];
  digitsOf: (message: string, randomiser: Uint8Array) => Digits;
}

async function open({ publicKey, signed }: Evidence): Promise<Opened> {
  const verifier = await merkle.importPublicKey(PARAMS, publicKey);
  const chains = await oneTimeChains(verifier);
  const indices = signed.map(({ signature }) => verifier.indexOf(signature));
  const digitsOf = (message: string, randomiser: Uint8Array): Digits => [
    ...chains.digits(encode(message), { index: indices[0], randomiser }),
  ];
  const digits = signed.map(({ message, signature }) =>
    digitsOf(message, signature.subarray(RANDOMISER_AT, chainAt(0))),
  );
  return { verifier, chains, indices, digits, digitsOf };
}

export async function study(evidence: Evidence): Promise<Study> {
  const { indices, digits } = await open(evidence);
  const log2Works = range(1, digits.length).map((count) =>
    log2Work(lowestSteps(digits.slice(0, count))),
  );
  return { ...evidence, indices, digits, log2Works };
}

/** The digits that a signature of `message` would have, with that attempt's randomiser. */
export async function digitsNeeded(
  evidence: Evidence,
  message: string,
  attempt: number,
): Promise<Digits> {
  return (await open(evidence)).digitsOf(message, randomiserOf(attempt));
}

/** Searches until it succeeds, which after few signatures is never: the caller ends the worker. */
export async function forge(
  evidence: Evidence,
  message: string,
  report: (attempt: Attempt) => Promise<void>,
): Promise<Forgery> {
  const { verifier, chains, indices, digits, digitsOf } = await open(evidence);
  const lows = lowestSteps(digits);
  const expected = 2 ** log2Work(lows);
  const bytes = encode(message);
  const [index] = indices;
  const lowest = Uint8Array.from(lows);

  let tries = 0;
  let randomiser: Uint8Array | undefined;
  while (!randomiser) {
    // Batches start small, so that even a short search can be watched.
    const size = Math.min(tries + 1, LARGEST_BATCH);
    const batch = chains.search(bytes, { index, lowest, from: tries + 1, tries: size });
    tries += batch.tries;
    randomiser = batch.randomiser;
    // Failures bring success no nearer, so the expected work always lies ahead.
    await report({
      done: tries,
      total: tries + expected,
      digits: digitsOf(message, randomiserOf(tries)),
    });
  }
  const wanted = digitsOf(message, randomiser);

  // The index and the path are the leaf's own, so any of its signatures supplies them.
  const signature = evidence.signed[0].signature.slice();
  signature.set(randomiser, RANDOMISER_AT);
  lows.forEach((low, chain) => {
    const source = evidence.signed[digits.findIndex((each) => each[chain] === low)].signature;
    const value = source.subarray(chainAt(chain), chainAt(chain + 1));
    signature.set(
      chains.walk(value, { index, chain, from: low, to: wanted[chain] }),
      chainAt(chain),
    );
  });
  return {
    message,
    values: signature.slice(chainAt(0), chainAt(lows.length)),
    digits: wanted,
    tries,
    accepted: verifier.verify(bytes, signature),
  };
}
