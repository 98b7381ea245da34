/** The inputs of a fixed-against-random test. */
import { Seeded } from '../random.js';

export interface Design {
  traces: number;
  shares: number;
  seed: number;
  /** The fixed class's value of each secret, before it is shared. */
  fixed: Uint8Array[];
  /** The sizes of the variables that are random in both classes. */
  randomSizes: number[];
}

/** Whether each trace is of the fixed class. Each pair has one of each, in a random order. */
export function* classes(seed: number): Generator<boolean, never> {
  const random = new Seeded(`classes ${seed}`);
  for (;;) {
    const first = random.uniform() < 0.5;
    yield* [first, !first];
  }
}

/** For each trace, the values of the secrets and then of the random variables. */
export function* inputs({
  traces,
  shares,
  seed,
  fixed,
  randomSizes,
}: Design): Generator<Uint8Array[]> {
  const random = new Seeded(`inputs ${seed}`);
  const order = classes(seed);
  for (let trace = 0; trace < traces; trace++) {
    const isFixed = order.next().value;
    yield [
      ...fixed.map((value) => {
        const parts = random.bytes(shares * value.length);
        if (!isFixed) return parts;
        const sum = combine(parts, shares);
        for (const [i, byte] of value.entries()) parts[i] ^= sum[i] ^ byte;
        return parts;
      }),
      ...randomSizes.map((size) => random.bytes(size)),
    ];
  }
}

/** The XOR of a variable's equal parts. */
export function combine(parts: Uint8Array, shares: number): Uint8Array {
  const sum = new Uint8Array(parts.length / shares);
  for (const [i, byte] of parts.entries()) sum[i % sum.length] ^= byte;
  return sum;
}
