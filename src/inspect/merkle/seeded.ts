import { keygenOptionNames, toPlan, type GenerateKeyOptions } from '../../merkle/keygen-options.js';
import { createKey } from '../../merkle/keygen.js';
import { toIndex } from '../../merkle/open.js';
import { familyOf } from '../../merkle/params.js';
import type { MerkleSigner } from '../../merkle/signer.js';
import { invalid, toBytesOfLength, toOptions, type Bytes } from '../../runtime/arguments.js';

export interface SeededKeyOptions extends GenerateKeyOptions {
  /**
   * The first index to sign with. The trees that hold it are built, and advanced to it. With the
   * `chained` derivation it is below 2^24, as reaching it takes a hash for each index on the way.
   */
  startIndex?: bigint;
}

const MAX_CHAINED_BITS = 24;

/**
 * `merkle.generateKey` on fixed key material, for known answers. One seed used twice reuses one-time
 * keys. An XMSS seed is SK_SEED, SK_PRF and PUB_SEED, of n bytes each. An LMS or HSS seed is
 * SEED, of n bytes, and the top tree's identifier, of 16. An MSS seed is 16 bytes.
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
