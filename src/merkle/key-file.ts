/** Reads a public key's file. No message quotes it, in case it is some other program's secret. */
import { describe, invalid, isBytes, toBytes } from '../runtime/arguments.js';
import { fromHex } from '../runtime/bytes.js';
import { CofferdamError } from '../runtime/errors.js';
import { typeOf } from '../runtime/format.js';
import { wrongEncoding } from './families/family.js';
import type { MerkleParams } from './params.js';
import { parseParams } from './params-text.js';
import { unarmour, type Armoured } from './pem.js';
import { decodeSpki, privateKey } from './spki.js';

const MAX_FILE_BYTES = 2 ** 20;
const DER_SEQUENCE = 0x30;
const NAME = /^((XMSS|XMSSMT|MSS|LMS|HSS)-[\w/]{1,80}|LMS|HSS)$/i;

type Parsed = [params: MerkleParams, key: Uint8Array];

export async function parseKeyFile(file: unknown): Promise<Parsed> {
  if (typeof file !== 'string' && !isBytes(file)) {
    throw invalid('the public key', 'text or bytes', describe(file));
  }
  const given = typeof file === 'string' ? file : toBytes(file, 'the public key');
  if (given.length > MAX_FILE_BYTES) {
    throw new CofferdamError('INVALID_ENCODING', 'Expected a public key, got over 1 MiB.');
  }
  if (typeof given !== 'string' && given.includes(0)) return parseBinary(new Uint8Array(given));
  const decoded = typeof given === 'string' ? given : new TextDecoder().decode(given.slice());
  const text = decoded.replace(/#.*/g, '');
  const blocks = unarmour(text);
  return blocks.length > 0 ? parsePem(blocks) : parseLine(text);
}

function parseBinary(bytes: Uint8Array): Promise<Parsed> {
  if (bytes[0] === DER_SEQUENCE) return decodeSpki(bytes);
  if (['CDms', 'CDmv', 'CDen'].includes(typeOf(bytes) ?? '')) throw privateKey();
  throw wrongEncoding(
    'a public key',
    "a file that is not UTF-8 text or DER. Save text as UTF-8. Bare bytes need their parameter set: see importPublicKey, or verify's --params",
  );
}

function parsePem(blocks: Armoured[]): Promise<Parsed> {
  const found = blocks.filter(({ label }) => /^(PUBLIC KEY|(X509 )?CERTIFICATE)$/.test(label));
  if (found.length > 1) throw several();
  if (found.length === 0) {
    if (blocks.some(({ label }) => label.includes('PRIVATE'))) throw privateKey();
    throw wrongEncoding('a PUBLIC KEY or a CERTIFICATE', `a ${blocks[0].label}`);
  }
  const [{ bytes, label }] = found;
  if (!bytes) throw wrongEncoding(`base64 and then END ${label}`, 'armour that is cut or damaged');
  return decodeSpki(bytes);
}

/** A `.pub` file has the parameter set's name, which the standards' bytes leave open, and then hex. */
function parseLine(text: string): Parsed {
  const [name, ...words] = text.trim().split(/\s+/);
  if (!NAME.test(name)) {
    throw wrongEncoding(
      'it to be PEM, or to start with a name like XMSS-SHA2_16_256',
      'other text',
    );
  }
  if (words.some((word) => NAME.test(word))) throw several();
  const hex = words.join('');
  if (!/^[\da-f]+$/i.test(hex))
    throw wrongEncoding('hex digits alone after the name', 'other text');
  if (hex.length % 2) throw wrongEncoding('pairs of hex digits', `${hex.length} digits`);
  return [parseParams(name), fromHex(hex)];
}

function several(): Error {
  return wrongEncoding('one key', 'several');
}
