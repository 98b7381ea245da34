import { invalid } from '../../runtime/arguments.js';
import { derivations } from '../derivation.js';
import { cleanName, quoteName, wrongEncoding, type Family, type Scheme } from './family.js';

/**
 * The name of an XMSS or XMSS^MT parameter set of SP 800-208. It gives the hash function, the
 * height, and the hash's output in bits: a key for `'XMSS-SHA2_10_256'` makes 2^10 signatures. In
 * `'XMSSMT-SHAKE256_20/2_192'`, the height of 20 is shared between 2 layers of trees.
 */
export type XmssParams =
  | `XMSS-${'SHA2' | 'SHAKE256'}_${10 | 16 | 20}_${256 | 192}`
  | `XMSSMT-${'SHA2' | 'SHAKE256'}_${`20/${2 | 4}` | `40/${2 | 4 | 8}` | `60/${3 | 6 | 12}`}_${256 | 192}`;

const [SHA2, SHAKE256] = [1, 2];
const singleTrees = ['10', '16', '20'];
const multiTrees = ['20/2', '20/4', '40/2', '40/4', '40/8', '60/3', '60/6', '60/12'];

/** RFC 8391 numbers these groups of sets after the first, and SP 800-208 approves none of them. */
const leftOutGroups = ['SHA2_%_512', 'SHAKE_%_256', 'SHAKE_%_512'];
const LEFT_OUT = "one of RFC 8391's SHA-512 and original SHAKE sets, which Cofferdam leaves out";

/** The standards number their sets from 1 in this order, and each group by its shapes. */
const groups = ['SHA2_%_256', ...leftOutGroups, 'SHA2_%_192', 'SHAKE256_%_256', 'SHAKE256_%_192'];

function setsOf(names: string[], multi: boolean): string[] {
  return names.flatMap((group) =>
    (multi ? multiTrees : singleTrees).map(
      (shape) => `XMSS${multi ? 'MT' : ''}-${group.replace('%', shape)}`,
    ),
  );
}

function numberIn(key: Uint8Array): number {
  return key.subarray(0, 4).reduce((sum, byte) => 256 * sum + byte, 0);
}

/** The set that a key's first four bytes name. It throws for one that is left out. */
function numberedSet(key: Uint8Array, multi: boolean): string | undefined {
  const name = setsOf(groups, multi).find((_, i) => i + 1 === numberIn(key));
  if (name && setsOf(leftOutGroups, multi).includes(name)) {
    throw wrongEncoding('a key for a set of SP 800-208', `one for ${name}, ${LEFT_OUT}`);
  }
  return name;
}

/** @internal The parameter set of a key that is known to be XMSS, or known to be XMSS^MT. */
export function xmssSetOf(key: Uint8Array, multi: boolean): XmssParams {
  const name = numberedSet(key, multi);
  if (name) return name as XmssParams;
  const got = `one with the number 0x${numberIn(key).toString(16)}`;
  throw wrongEncoding('a key for a set of SP 800-208', got);
}

function toScheme(params: unknown): Scheme {
  const name = cleanName(params);
  if (setsOf(leftOutGroups, name.startsWith('XMSSMT')).includes(name)) {
    throw invalid('params', 'a set of SP 800-208', `${name}, ${LEFT_OUT}`);
  }
  const [, multi, hash, shape = '', bits] =
    /^XMSS(MT)?-(SHA2|SHAKE256)_([\d/]+)_(256|192)$/.exec(name) ?? [];
  if (!(multi ? multiTrees : singleTrees).includes(shape)) {
    const tail = (shapes: string[]): string => `<SHA2|SHAKE256>_<${shapes.join('|')}>_<256|192>`;
    const expected = `XMSS-${tail(singleTrees)} or XMSSMT-${tail(multiTrees)}`;
    throw invalid('params', `${expected}, or a name like HSS-SHA2_256_H10_W4`, quoteName(params));
  }
  const [height, layers = 1] = shape.split('/').map(Number);
  const family = hash === 'SHA2' ? SHA2 : SHAKE256;
  return { family, nodeBytes: Number(bits) / 8, height, layers, winternitzBits: 4 };
}

function paramsOf({ family, nodeBytes, height, layers }: Scheme): XmssParams {
  const hash = family === SHA2 ? 'SHA2' : 'SHAKE256';
  const start = layers === 1 ? `XMSS-${hash}_${height}` : `XMSSMT-${hash}_${height}/${layers}`;
  return `${start}_${nodeBytes * 8}` as XmssParams;
}

/** @internal XMSS and XMSS^MT. */
export const xmss: Family = {
  name: 'XMSS',
  codes: new Map([
    [SHA2, 'sha256'],
    [SHAKE256, 'shake256'],
  ]),
  derivations,
  secretBytes: ({ nodeBytes }) => nodeBytes,
  // SK_SEED, SK_PRF and PUB_SEED.
  materialBytes: ({ nodeBytes }) => 3 * nodeBytes,
  toScheme,
  paramsOf,
  readKey(params, key) {
    const scheme = toScheme(params);
    const name = paramsOf(scheme);
    const expected = `a public key for ${name}`;
    const length = 4 + 2 * scheme.nodeBytes;
    const numbered = numberedSet(key.bytes, scheme.layers > 1);
    if (key.bytes.length !== length) {
      throw wrongEncoding(`${expected}, of ${length} bytes`, String(key.bytes.length));
    }
    if (!key.decode(scheme.family, scheme.layers)) {
      throw wrongEncoding(expected, 'one with another OID');
    }
    if (numbered !== name) throw wrongEncoding(expected, `one for ${String(numbered)}`);
    return name;
  },
  indexOf: (_, signature) => signature.index(),
};
