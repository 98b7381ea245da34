import { resultOf } from '../../pairing/context.js';
import { type Sampler, samplerNumber, toSampler } from '../../pairing/parameters.js';
import { type Bytes, toBytesOfLength, toOptions } from '../../runtime/arguments.js';
import { Opaque } from '../../runtime/opaque.js';
import type { InspectKemOptions } from './keys.js';
import { Session, triesOf } from './session.js';

/** One random point from a sampler. */
export interface SampledPoint {
  /** A compressed point of G1. */
  point: Uint8Array;
  /** How many x coordinates were tried. It is 1 for `encoding` and `scalar`. */
  tries: number;
}

/**
 * A sampler on its own, from `inspectSampler`. A sampler draws the random point of each refresh.
 */
export class InspectedSampler extends Opaque {
  readonly #session: Session;
  readonly #sampler: Sampler;

  /** @internal */
  constructor(session: Session, sampler: Sampler) {
    super();
    this.#session = session;
    this.#sampler = sampler;
  }

  /**
   * Draws one point with the package's real sampler. To time it, time many calls, and note that
   * each also compresses its point.
   */
  draw(): SampledPoint {
    const { core } = this.#session;
    const [point, trace] = this.#session.run(() =>
      resultOf(core, core.exports.point_length(), (out) =>
        core.exports.draw_point(out, samplerNumber(this.#sampler)),
      ),
    );
    return { point, tries: triesOf(trace) };
  }

  /**
   * Maps a field element to the curve, with the Fouque-Tibouchi map that the `encoding` sampler
   * uses. `t` is big-endian, and has as many bytes as a compressed point. The result is a
   * compressed point. On BLS12-381 its cofactor is not yet cleared, so it need not lie in G1.
   */
  encode(t: Bytes): Uint8Array {
    const { core } = this.#session;
    const length = core.exports.point_length();
    const [point] = this.#session.run(() =>
      core.borrow([length, toBytesOfLength(t, 't', length)], (out, source) => {
        core.check(core.exports.encode_field(out, source), {
          INVALID_ARGUMENT: "Expected t to be below the field's modulus, got one that is not.",
        });
        return core.read(out, length);
      }),
    );
    return point;
  }
}

/**
 * Gives one of the samplers on its own, to study its points and its timing.
 *
 * @example
 * ```ts
 * const sampler = await inspectSampler({ sampler: 'increment', seed: 7 });
 * sampler.draw().tries; // 1 about half the time
 * ```
 */
export async function inspectSampler(
  options?: Omit<InspectKemOptions, 'refresh'>,
): Promise<InspectedSampler> {
  const given = toOptions(options, ['curve', 'sampler', 'seed']);
  const sampler = toSampler(given.sampler);
  return new InspectedSampler(await Session.open(given.curve, given.seed), sampler);
}
