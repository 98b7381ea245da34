import { resultOf } from '../../pairing/context.js';
import { type Sampler, samplerNumber, toSampler } from '../../pairing/parameters.js';
import { type Bytes, toBytesOfLength, toOptions } from '../../runtime/arguments.js';
import { Opaque } from '../../runtime/opaque.js';
import type { InspectKemOptions } from './keys.js';
import { Session, triesOf } from './session.js';

export interface SampledPoint {
  /** A compressed point of G1. */
  point: Uint8Array;
  /** How many x coordinates were tried. It is 1 for `encoding` and `scalar`. */
  tries: number;
}

/** One of the samplers of R, on its own. */
export class InspectedSampler extends Opaque {
  readonly #session: Session;
  readonly #sampler: Sampler;

  /** @internal */
  constructor(session: Session, sampler: Sampler) {
    super();
    this.#session = session;
    this.#sampler = sampler;
  }

  /** Runs the real sampler once. To time it, time many calls; each also compresses the point. */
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
   * The Fouque-Tibouchi map behind `encoding`, of a big-endian field element as long as a point.
   * The result is compressed, and on BLS12-381 its cofactor is not yet cleared.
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
