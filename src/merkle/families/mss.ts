import { toChoice, toInteger, toOptions } from '../../runtime/arguments.js';
import { checkHeader } from '../../runtime/format.js';
import { MAX_TREE_HEIGHT } from '../traversal.js';
import { wrongEncoding, type Family, type Scheme } from './family.js';

/**
 * The parameters of MSS, which is Eisenbarth, von Maurich and Ye's signature scheme on AES-128,
 * with this project's constants. It has about 121 - `height` bits of security with 2 Winternitz
 * bits, and at most 80 with `mjh-160`. So it is for study, and for chips with an AES engine.
 */
export interface MssParams {
  /** The tree's hash function, MJH, which is built from AES. The number is its output in bits. */
  hash: 'mjh-256' | 'mjh-160';
  /** The tree's height, from 3 to 20. The key makes 2^height signatures. */
  height: number;
  /**
   * How many bits of the message's hash each chain of a one-time key signs, from 1 to 8. A larger
   * number makes signatures shorter and slower.
   */
  winternitzBits: number;
}

const MSS = 3;
const AES_KEY_BYTES = 16;

function toScheme(params: unknown): Scheme {
  const given = toOptions(params, ['hash', 'height', 'winternitzBits'], 'params');
  const hash = toChoice(given.hash, 'params.hash', ['mjh-256', 'mjh-160']);
  return {
    family: MSS,
    nodeBytes: hash === 'mjh-256' ? 32 : 20,
    height: toInteger(given.height, 'params.height', 3, MAX_TREE_HEIGHT),
    layers: 1,
    winternitzBits: toInteger(given.winternitzBits, 'params.winternitzBits', 1, 8),
  };
}

function paramsOf({ nodeBytes, height, winternitzBits }: Scheme): MssParams {
  return { hash: nodeBytes === 32 ? 'mjh-256' : 'mjh-160', height, winternitzBits };
}

/** @internal */
export const mss: Family = {
  name: 'MSS',
  codes: new Map([[MSS, 'mjh']]),
  derivations: ['chained'],
  secretBytes: () => AES_KEY_BYTES,
  materialBytes: () => AES_KEY_BYTES,
  toScheme,
  paramsOf,
  readKey(params, key) {
    const wanted = JSON.stringify(paramsOf(toScheme(params)));
    const expected = `a public key for ${wanted}`;
    checkHeader(key.bytes, 'CDmp', 1);
    const scheme = key.decode(MSS, 1);
    if (!scheme) throw wrongEncoding(expected, 'a damaged one');
    const found = JSON.stringify(paramsOf(scheme));
    if (found !== wanted) throw wrongEncoding(expected, `one for ${found}`);
    return paramsOf(scheme);
  },
  indexOf: (_, signature) => signature.index(),
};
