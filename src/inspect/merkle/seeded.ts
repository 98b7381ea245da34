import { keygenOptionNames, toPlan, type GenerateKeyOptions } from '../../merkle/keygen-options.js';
import { createKey } from '../../merkle/keygen.js';
import { toIndex } from '../../merkle/open.js';
import { familyOf } from '../../merkle/params.js';
import type { MerkleSigner } from '../../merkle/signer.js';
import { invalid, toBytesOfLength, toOptions, type Bytes } from '../../runtime/arguments.js';

/** The options of `seededMerkleKey`. */
export interface SeededKeyOptions extends GenerateKeyOptions {
  /**
   * The first index to sign with. Only the trees that hold this index are built, and the key is
   * advanced to it. With the `chained` derivation it must be below 2^24, since reaching it takes a
   * hash for each index before it.
   */
  startIndex?: bigint;
}

const MAX_CHAINED_BITS = 24;

/**
 * Makes a key as `merkle.generateKey` does, but from a seed that you give, for checking test
 * vectors. Two keys from one seed would reuse one-time keys.
 *
 * With n as the hash's output in bytes, an XMSS seed is SK_SEED, SK_PRF and PUB_SEED, of n bytes
 * each. An LMS or HSS seed is SEED, of n bytes, and then the top tree's identifier, of 16. An MSS
 * seed is 16 bytes.
 *
 * @example
 * const options = { params: 'XMSS-SHA2_10_256', store: memoryStore(), startIndex: 1023n } as const;
 * const signer = await seededMerkleKey(new Uint8Array(96), options);
 */
export async function seededMerkleKey(
  seed: Bytes,
  options: SeededKeyOptions,
): Promise<MerkleSigner> {
  const { startIndex = 0n, ...rest } = toOptions(options, [...keygenOptionNames, 'startIndex']);
  const plan = toPlan(rest);
  const index = toIndex(startIndex, 'startIndex');
  const { height } = plan.scheme;
  const bits = plan.derivation === 'chained' ? Math.min(height, MAX_CHAINED_BITS) : height;
  if (index >> BigInt(bits) > 0n) throw invalid('startIndex', `below 2^${bits}`, `${index}n`);
  const material = toBytesOfLength(
    seed,
    'the seed',
    familyOf(plan.scheme).materialBytes(plan.scheme),
  );
  return createKey(plan, new Uint8Array(material), index);
}
