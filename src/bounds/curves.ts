/** The name of a pairing curve. */
export type CurveName = 'bls12-381' | 'bn254n' | 'bn766';

/**
 * A curve's size and its real security level. The proofs use only the size, which suggests a higher
 * level than the real one.
 */
export interface CurveLevel {
  /** The base-2 logarithm of the group order r. */
  readonly log2Order: number;
  /** About how much work the best known attack takes, in bits. */
  readonly securityBits: number;
  /** Where the figure in `securityBits` comes from. */
  readonly note: string;
}

const log2Of = (value: bigint): number => Math.log2(Number(value));
const bnOrder = (u: bigint): bigint => 36n * u ** 4n + 36n * u ** 3n + 18n * u ** 2n + 6n * u + 1n;
const bls12Order = (u: bigint): bigint => u ** 4n - u ** 2n + 1n;

/**
 * The size and security level of each curve. The proofs ignore the best known attacks, which work
 * in the pairing's target field, so read any bound beside the curve's `securityBits`.
 *
 * @example
 * curves.bn254n.securityBits; // 100
 */
export const curves: Readonly<Record<CurveName, CurveLevel>> = {
  'bls12-381': {
    log2Order: log2Of(bls12Order(-0xd201000000010000n)),
    securityBits: 126,
    note: 'This is the usual estimate for this curve.',
  },
  bn254n: {
    log2Order: log2Of(bnOrder(-(2n ** 62n + 2n ** 55n + 1n))),
    securityBits: 100,
    note: 'The papers say 128 bits. A better attack, the tower number field sieve, has since lowered that.',
  },
  bn766: {
    log2Order: log2Of(bnOrder(-(2n ** 190n + 0xabbb5n))),
    securityBits: 160,
    note: "The MAC paper says 192 bits. The figure here is this project's rough estimate: it scales the asymptotic cost of the tower number field sieve up from bn254n, and rounds down. The pairing MAC reaches only 128 bits, since it hashes messages with SHA-256.",
  },
};
