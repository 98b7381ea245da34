import { invalid } from '../../runtime/arguments.js';
import { derivations } from '../derivation.js';
import { MAX_TREE_HEIGHT } from '../traversal.js';
import {
  cleanName,
  quoteName,
  wrongEncoding,
  type Family,
  type KeyReader,
  type Scheme,
  type SignatureReader,
} from './family.js';

/**
 * The name of an LMS or HSS parameter set (RFC 8554 and SP 800-208). LMS is one tree, and HSS
 * stacks levels of such trees. A name gives the hash function, its output in bits, and then each
 * level's height (H) and Winternitz bits (W), from the top down. A larger W makes signatures
 * shorter and slower. So `'HSS-SHA2_256_H10_W4_H10_W4'` has two levels, and `'LMS-SHA2_256_H10_W4'`
 * is one tree, without the count of levels that HSS puts in its keys and signatures.
 *
 * Signatures of every set can be verified. To make a key, the levels must be all alike, with a
 * height of up to 20 each and 60 in all. In `importPublicKey`, `'HSS'` and `'LMS'` stand for
 * whichever set the key's bytes name.
 */
export type LmsParams =
  | `LMS-${'SHA2' | 'SHAKE256'}_${256 | 192}_H${5 | 10 | 15 | 20 | 25}_W${1 | 2 | 4 | 8}`
  | `HSS-${'SHA2' | 'SHAKE256'}_${256 | 192}_H${number}_W${string}`
  | 'LMS'
  | 'HSS';

type Kind = 'LMS' | 'HSS';
type Level = Pick<Scheme, 'height' | 'winternitzBits'>;

interface NamedSet {
  family: number;
  nodeBytes: number;
  levels: Level[];
}

const kinds = {
  LMS: { sha2: 4, shake256: 5, framingBytes: 0, maxLevels: 1 },
  HSS: { sha2: 6, shake256: 7, framingBytes: 4, maxLevels: 8 },
};
const ID_BYTES = 16;
/** Two type codes and the identifier, ahead of a tree's root. */
const TREE_HEADER_BYTES = 8 + ID_BYTES;
/** So that an index fits the state's 64 bits. */
const MAX_HEIGHT = 60;
const LONGEST_LEVEL: Level = { height: 25, winternitzBits: 1 };

/** `undefined` for the bare name of the kind. */
function parse(kind: Kind, params: unknown): NamedSet | undefined {
  const name = cleanName(params);
  if (name === kind) return undefined;
  const { sha2, shake256, maxLevels } = kinds[kind];
  const level = '_H(?:5|10|15|20|25)_W[1248]';
  const pattern = `^${kind}-(SHA2|SHAKE256)_(256|192)((?:${level}){1,${maxLevels}})$`;
  const match = new RegExp(pattern).exec(name);
  if (!match) {
    const more =
      maxLevels > 1 ? `, with _H and _W again for each of up to ${maxLevels} levels` : '';
    const expected = `${kind}-<SHA2|SHAKE256>_<256|192>_H<5|10|15|20|25>_W<1|2|4|8>${more}`;
    throw invalid('params', expected, quoteName(params));
  }
  const levels = Array.from(match[3].matchAll(/H(\d+)_W(\d)/g), ([, height, bits]) => ({
    height: Number(height),
    winternitzBits: Number(bits),
  }));
  return { family: match[1] === 'SHA2' ? sha2 : shake256, nodeBytes: Number(match[2]) / 8, levels };
}

function nameOfLevels(levels: Level[]): string {
  return levels.map(({ height, winternitzBits }) => `_H${height}_W${winternitzBits}`).join('');
}

function nameOf(kind: Kind, { family, nodeBytes, levels }: NamedSet): LmsParams {
  const hash = family === kinds[kind].sha2 ? 'SHA2' : 'SHAKE256';
  return `${kind}-${hash}_${8 * nodeBytes}${nameOfLevels(levels)}` as LmsParams;
}

/** The scheme's top level, and below it `lower`, which is by default the same again. */
function setOf({ height, layers, winternitzBits, ...rest }: Scheme, lower?: Level[]): NamedSet {
  const top = { height: height / layers, winternitzBits };
  return { ...rest, levels: Array.from({ length: layers }, (_, i) => lower?.[i - 1] ?? top) };
}

function toScheme(kind: Kind, params: unknown): Scheme {
  const set = parse(kind, params);
  const refuse = (expected: string): Error =>
    invalid('params', `${expected} for a new key`, `${quoteName(params)}, which only verifies`);
  if (!set) throw refuse(`a whole name such as ${kind}-SHA2_256_H10_W4`);
  const { family, nodeBytes, levels } = set;
  const [{ height, winternitzBits }] = levels;
  if (new Set(levels.map((level) => nameOfLevels([level]))).size > 1) {
    throw refuse('a set whose levels are all alike');
  }
  if (height > MAX_TREE_HEIGHT) throw refuse(`a set with trees of height up to ${MAX_TREE_HEIGHT}`);
  const layers = levels.length;
  if (layers * height > MAX_HEIGHT)
    throw refuse(`a set whose heights add up to at most ${MAX_HEIGHT}`);
  return { family, nodeBytes, height: layers * height, layers, winternitzBits };
}

function decodeAs(kind: Kind, key: KeyReader): Scheme | undefined {
  return key.decode(kinds[kind].sha2, 1) ?? key.decode(kinds[kind].shake256, 1);
}

function whyNoKey(kind: Kind, key: KeyReader): string {
  const other = kind === 'HSS' ? 'LMS' : 'HSS';
  if (decodeAs(other, key)) return `one for ${other}`;
  const lengths = [24, 32].map((n) => kinds[kind].framingBytes + TREE_HEADER_BYTES + n);
  if (lengths.includes(key.bytes.length)) return 'one whose type codes or levels fit no such set';
  return `${key.bytes.length} bytes, where it has ${lengths.join(' or ')}`;
}

/** A public key names its top level and the count of levels. Only `params` can add the others. */
function readKey(kind: Kind, params: unknown, key: KeyReader): LmsParams {
  const named = parse(kind, params);
  const expected = `a public key for ${named ? nameOf(kind, named) : kind}`;
  const scheme = decodeAs(kind, key);
  if (!scheme) throw wrongEncoding(expected, whyNoKey(kind, key));
  const found = setOf(scheme, named?.levels.slice(1));
  if (!named) return scheme.layers > 1 ? kind : nameOf(kind, found);
  if (nameOf(kind, found) === nameOf(kind, named)) return nameOf(kind, named);
  const top = nameOf(kind, { ...found, levels: found.levels.slice(0, 1) });
  const got = scheme.layers > 1 ? `of ${scheme.layers} levels, under ${top}` : `for ${top}`;
  throw wrongEncoding(expected, `one ${got}`);
}

function signatureLength(kind: Kind, params: unknown, scheme: Scheme): number {
  const { levels } = parse(kind, params) ?? setOf(scheme, Array<Level>(7).fill(LONGEST_LEVEL));
  const n = scheme.nodeBytes;
  const signedKeys = (levels.length - 1) * (TREE_HEADER_BYTES + n);
  return levels.reduce((length, { height, winternitzBits: bits }) => {
    const chains = (8 * n) / bits + (bits === 1 ? n / 8 + 5 : 8 / bits + 1);
    return length + 12 + n * (1 + chains + height);
  }, kinds[kind].framingBytes + signedKeys);
}

function indexOf(kind: Kind, params: unknown, signature: SignatureReader): bigint | undefined {
  const levels = signature.levels();
  const named = parse(kind, params);
  if (!levels || (named && nameOfLevels(named.levels) !== nameOfLevels(levels))) return undefined;
  return levels.reduce((index, { height, leaf }) => (index << BigInt(height)) + BigInt(leaf), 0n);
}

function familyOfKind(kind: Kind): Family {
  return {
    name: kind,
    codes: new Map([
      [kinds[kind].sha2, 'sha256'],
      [kinds[kind].shake256, 'shake256'],
    ]),
    derivations,
    secretBytes: ({ nodeBytes }) => nodeBytes,
    // SEED, and the top tree's identifier.
    materialBytes: ({ nodeBytes }) => nodeBytes + ID_BYTES,
    toScheme: (params) => toScheme(kind, params),
    paramsOf: (scheme) => nameOf(kind, setOf(scheme)),
    readKey: (params, key) => readKey(kind, params, key),
    signatureLength: (params, scheme) => signatureLength(kind, params, scheme),
    indexOf: (params, signature) => indexOf(kind, params, signature),
  };
}

/** @internal */
export const lms = familyOfKind('LMS');
/** @internal */
export const hss = familyOfKind('HSS');
