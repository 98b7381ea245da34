import { invalid } from '../../runtime/arguments.js';
import { derivations } from '../derivation.js';
import { cleanName, quoteName, wrongEncoding, type Family, type Scheme } from './family.js';

/** A parameter set of SP 800-208, such as `'XMSS-SHA2_10_256'` or `'XMSSMT-SHAKE256_20/2_192'`. */
export type XmssParams =
  | `XMSS-${'SHA2' | 'SHAKE256'}_${10 | 16 | 20}_${256 | 192}`
  | `XMSSMT-${'SHA2' | 'SHAKE256'}_${`20/${2 | 4}` | `40/${2 | 4 | 8}` | `60/${3 | 6 | 12}`}_${256 | 192}`;

const [SHA2, SHAKE256] = [1, 2];
const singleTrees = ['10', '16', '20'];
const multiTrees = ['20/2', '20/4', '40/2', '40/4', '40/8', '60/3', '60/6', '60/12'];

/** RFC 8391 numbers these groups of sets after the first, and SP 800-208 approves none of them. */
const leftOutGroups = ['SHA2_%_512', 'SHAKE_%_256', 'SHAKE_%_512'];
const LEFT_OUT = "one of RFC 8391's SHA-512 and original SHAKE sets, which Cofferdam leaves out";

function leftOutSets(multi: boolean): string[] {
  return leftOutGroups.flatMap((group) =>
    (multi ? multiTrees : singleTrees).map(
      (shape) => `XMSS${multi ? 'MT' : ''}-${group.replace('%', shape)}`,
    ),
  );
}

/** @internal Throws, naming the set, if `bytes` start with the OID of one that is left out. */
export function refuseLeftOutOid(bytes: Uint8Array, multi: boolean): void {
  const first = (multi ? multiTrees : singleTrees).length + 1;
  const oid = bytes.subarray(0, 4).reduce((sum, byte) => 256 * sum + byte, 0);
  const name = leftOutSets(multi).find((_, i) => first + i === oid);
  if (name) throw wrongEncoding('a key for a set of SP 800-208', `one for ${name}, ${LEFT_OUT}`);
}

function toScheme(params: unknown): Scheme {
  const name = cleanName(params);
  if (leftOutSets(name.startsWith('XMSSMT')).includes(name)) {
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
    refuseLeftOutOid(key.bytes, scheme.layers > 1);
    if (key.bytes.length !== length) {
      throw wrongEncoding(`${expected}, of ${length} bytes`, String(key.bytes.length));
    }
    const found = key.decode(scheme.family, scheme.layers);
    if (!found) throw wrongEncoding(expected, 'one with another OID');
    if (paramsOf(found) !== name) throw wrongEncoding(expected, `one for ${paramsOf(found)}`);
    return name;
  },
  indexOf: (_, signature) => signature.index(),
};
