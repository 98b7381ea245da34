/** A public key as X.509's SubjectPublicKeyInfo, which RFC 9802 defines for HSS, XMSS and XMSS^MT. */
import type { BaseBlock } from 'asn1js';
import { invalid } from '../runtime/arguments.js';
import { fromHex, toHex } from '../runtime/bytes.js';
import { wrongEncoding } from './families/family.js';
import { xmssSetOf } from './families/xmss.js';
import type { MerkleParams } from './params.js';
import { nameOfParams } from './params-text.js';

type Asn1 = typeof import('asn1js');

/** The contents of each OID in hex. Under a legacy one, the key stands inside an OCTET STRING. */
const algorithms = [
  { name: 'HSS', oid: 'rfc9802', hex: '2a864886f70d0109100311' }, // 1.2.840.113549.1.9.16.3.17
  { name: 'XMSS', oid: 'rfc9802', hex: '2b06010505070622' }, // 1.3.6.1.5.5.7.6.34
  { name: 'XMSSMT', oid: 'rfc9802', hex: '2b06010505070623' }, // 1.3.6.1.5.5.7.6.35
  { name: 'XMSS', oid: 'legacy', hex: '04007f000f01010d00' }, // 0.4.0.127.0.15.1.1.13.0
  { name: 'XMSSMT', oid: 'legacy', hex: '04007f000f01010e00' }, // 0.4.0.127.0.15.1.1.14.0
];

const otherAlgorithms = new Map([
  ['1.2.840.113549.1.1.1', 'RSA'],
  ['1.2.840.10045.2.1', 'elliptic-curve'],
  ['1.3.101.112', 'Ed25519'],
]);

const tags = { bitString: 3, octetString: 4, oid: 6, sequence: 0x30 };
/** The lengths of an LMS key without HSS's count of levels, as Bouncy Castle writes a single tree. */
const BARE_LMS_BYTES = [48, 56];

export const privateKey = (): Error =>
  wrongEncoding('a public key', 'a private key, which should stay with its signer');

/** @internal */
export function encodeSpki(
  params: MerkleParams,
  key: Uint8Array,
  oid: string,
): Uint8Array<ArrayBuffer> {
  const [name] = nameOfParams(params).split('-');
  const algorithm = algorithms.find((known) => known.name === name && known.oid === oid);
  if (!algorithm) {
    const expected = oid === 'legacy' ? 'XMSS or XMSS^MT' : 'HSS, XMSS or XMSS^MT';
    throw invalid(`a key with the ${oid} OID`, expected, name);
  }
  // Every length is below 128, and so takes one byte.
  const field = (tag: number, contents: Iterable<number>): number[] => {
    const bytes = [...contents];
    return [tag, bytes.length, ...bytes];
  };
  const id = fromHex(algorithm.hex);
  const bits = [0, ...(oid === 'legacy' ? field(tags.octetString, key) : key)];
  const fields = [field(tags.sequence, field(tags.oid, id)), field(tags.bitString, bits)];
  return Uint8Array.from(field(tags.sequence, fields.flat()));
}

/** @internal The key in a SubjectPublicKeyInfo or a certificate, whose signature is not checked. */
export async function decodeSpki(der: Uint8Array): Promise<[MerkleParams, Uint8Array]> {
  const asn1 = await import('asn1js');
  const fields = fieldsOf(asn1, parse(asn1, der));
  const isEncrypted = fields.at(1) instanceof asn1.OctetString;
  if (fields.at(0) instanceof asn1.Integer || isEncrypted) throw privateKey();

  const info = fields.length === 3 ? subjectKeyOf(asn1, fields[0]) : fields;
  const id = fieldsOf(asn1, info.at(0)).at(0);
  const bits = info.at(1);
  const isKey = id instanceof asn1.ObjectIdentifier && bits instanceof asn1.BitString;
  if (!isKey || info.length !== 2 || bits.valueBlock.unusedBits !== 0) throw notAKey();

  const hex = toHex(id.valueBeforeDecodeView.subarray(2));
  const algorithm = algorithms.find((known) => known.hex === hex);
  if (!algorithm) {
    const oid = id.getValue().slice(0, 80);
    const got = `one of another algorithm, ${otherAlgorithms.get(oid) ?? 'with the OID ' + oid}`;
    throw wrongEncoding('an HSS, XMSS or XMSS^MT key', got);
  }
  // No key starts with the tag of an OCTET STRING, so either form can be read under either OID.
  const given = bits.valueBlock.valueHexView;
  const isWrapped = given[0] === tags.octetString && given[1] === given.length - 2;
  const key = given.slice(isWrapped ? 2 : 0);
  if (algorithm.name === 'HSS') return [BARE_LMS_BYTES.includes(key.length) ? 'LMS' : 'HSS', key];
  return [xmssSetOf(key, algorithm.name === 'XMSSMT'), key];
}

function parse(asn1: Asn1, der: Uint8Array): BaseBlock {
  try {
    const { offset, result } = asn1.fromBER(der);
    if (offset === der.length) return result;
  } catch {
    // The library throws for some damaged fields, and reports others.
  }
  throw notAKey();
}

function fieldsOf(asn1: Asn1, block: BaseBlock | undefined): BaseBlock[] {
  return block instanceof asn1.Sequence ? block.valueBlock.value : [];
}

/** After the optional version come the serial number, algorithm, issuer, validity and subject. */
function subjectKeyOf(asn1: Asn1, certified: BaseBlock): BaseBlock[] {
  const fields = fieldsOf(asn1, certified);
  return fieldsOf(asn1, fields.at(fields.at(0) instanceof asn1.Integer ? 5 : 6));
}

function notAKey(): Error {
  return wrongEncoding('a SubjectPublicKeyInfo or a certificate', 'other DER, or a damaged one');
}
