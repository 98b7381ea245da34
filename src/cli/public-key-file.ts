/** A public key as text: its parameter set's name, which RFC 8391's bytes leave open, then those bytes in hex. */
import { merkle, type MerklePublicKey } from '../merkle/index.js';
import { CofferdamError, messageOf } from '../runtime/errors.js';
import { nameOf, readSmall, SMALL_FILE_BYTES } from './files.js';
import { nameOfParams, parseParams } from './params.js';

export function hexOf(key: MerklePublicKey): string {
  return Buffer.from(key.export()).toString('hex');
}

export function formatPublicKey(key: MerklePublicKey): string {
  return `${nameOfParams(key.params)} ${hexOf(key)}\n`;
}

/** With `params`, the file holds the bare bytes, as other XMSS programs write them. */
export async function readPublicKey(path: string, params?: string): Promise<MerklePublicKey> {
  const contents = await readSmall(path);
  try {
    if (contents.length > SMALL_FILE_BYTES) throw new Error('It is over 1 MiB long.');
    const [name, bytes] = params === undefined ? parse(contents) : [params, contents];
    return await merkle.importPublicKey(parseParams(name), bytes);
  } catch (cause) {
    const code = cause instanceof CofferdamError ? cause.code : 'INVALID_ENCODING';
    const message = `Cannot read a public key from ${nameOf(path)}. ${messageOf(cause)}`;
    throw new CofferdamError(code, message, { cause });
  }
}

/** The messages quote nothing, in case the file is some other program's secret. */
function parse(contents: Uint8Array): [string, Uint8Array] {
  const text = new TextDecoder().decode(contents);
  if (text.includes('\0')) {
    throw new Error(
      'It is not UTF-8 text. Save it as UTF-8, or for bare bytes give verify --params.',
    );
  }
  const [name, ...words] = text.replace(/#.*/g, '').trim().split(/\s+/);
  if (!isName(name)) throw new Error('Expected it to start with a name like XMSS-SHA2_16_256.');
  if (words.some(isName)) throw new Error('Expected one key, got several.');
  const hex = words.join('');
  if (!/^[\da-f]+$/i.test(hex)) throw new Error('Expected hex digits alone after the name.');
  if (hex.length % 2) throw new Error(`Expected pairs of hex digits, got ${hex.length} digits.`);
  return [name, Buffer.from(hex, 'hex')];
}

function isName(word: string): boolean {
  return /^((XMSS|XMSSMT|MSS|LMS|HSS)-[\w/]{1,80}|LMS|HSS)$/i.test(word);
}
