/** The inputs of a fixed-against-random test. */
import { Seeded } from '../random.js';

export interface Design {
  traces: number;
  shares: number;
  seed: number;
  /** The fixed class's value of each secret, before it is shared. */
  fixed: Uint8Array[];
  /** The other variables, which are alike in both classes: a value to hold, or a size to draw. */
  others: (Uint8Array | number)[];
}

/** Whether each trace is of the fixed class. Each pair has one of each, in a random order. */
export function* classes(seed: number): Generator<boolean, never> {
  const random = new Seeded(`classes ${seed}`);
  for (;;) {
    const first = random.uniform() < 0.5;
    yield* [first, !first];
  }
}

/** For each trace, the values of the secrets and then of the other variables. */
export function* inputs({ traces, shares, seed, fixed, others }: Design): Generator<Uint8Array[]> {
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
      ...others.map((other) => (typeof other === 'number' ? random.bytes(other) : other)),
    ];
  }
}

/** The XOR of a variable's equal parts. */
export function combine(parts: Uint8Array, shares: number): Uint8Array {
  const sum = new Uint8Array(parts.length / shares);
  for (const [i, byte] of parts.entries()) sum[i % sum.length] ^= byte;
  return sum;
}
