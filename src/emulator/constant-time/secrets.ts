import { Seeded } from '../random.js';
import type { Variable } from '../image.js';

/** One value for each secret variable, and what to call them in a message. */
export interface Trial {
  label: string;
  values: Uint8Array[];
}

/** The most bytes of one secret that get crafted values of their own. */
const MOST_POSITIONS = 64;

/**
 * The secrets to try, with the most telling first, so that a short run keeps those. The firmware's
 * own value comes twice: the second run shows that the call repeats exactly.
 */
export function* trials(
  variables: Variable[],
  own: Uint8Array[],
  seed: number,
): Generator<Trial, never> {
  const random = new Seeded(`secrets ${seed}`);
  const filled = (byte: number): Uint8Array[] =>
    own.map(({ length }) => new Uint8Array(length).fill(byte));
  const drawn = (): Trial => ({
    label: 'random bytes',
    values: own.map(({ length }) => random.bytes(length)),
  });
  const changed = (
    from: Uint8Array[],
    variable: number,
    position: number,
    mask: number,
  ): Uint8Array[] =>
    from.with(variable, from[variable].with(position, from[variable][position] ^ mask));

  for (let i = 0; i < 2; i++) yield { label: "the firmware's own value", values: own };
  yield drawn();
  yield { label: 'all zeros', values: filled(0) };
  yield { label: 'all ones', values: filled(0xff) };
  for (const [variable, position] of positions(variables)) {
    const where = `byte ${position} of ${variables[variable].name}`;
    // Never 0, so that the byte does change.
    const mask = 1 + Math.floor(255 * random.uniform());
    yield {
      label: `the firmware's own value with ${where} changed`,
      values: changed(own, variable, position, mask),
    };
    yield drawn();
    for (const bit of [0, 7]) {
      yield {
        label: `only bit ${bit} of ${where} set`,
        values: changed(filled(0), variable, position, 1 << bit),
      };
    }
  }
  for (;;) yield drawn();
}

/** Enough for every crafted secret, and for at least 32 random ones. */
export function usualRuns(variables: Variable[]): number {
  const count = positions(variables).length;
  return 5 + 4 * count + Math.max(0, 31 - count);
}

/** Each variable's last and first bytes, and then the others, or an even spread of them. */
function positions(variables: Variable[]): [variable: number, position: number][] {
  const ranked = variables.flatMap(({ size }, variable) => {
    const count = Math.min(size, MOST_POSITIONS);
    const spread = Array.from({ length: count - 1 }, (_, i) =>
      Math.floor((i * (size - 1)) / (count - 1)),
    );
    return [size - 1, ...spread].map((position, rank) => ({ variable, position, rank }));
  });
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .map(({ variable, position }) => [variable, position]);
}
