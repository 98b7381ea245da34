/** The one stanza that we add to age's header. docs/formats.md gives its bytes. */
import { base64nopad } from '@scure/base';
import type { KemPublicKey } from '../pairing/index.js';
import { type Bytes, toBytes, toBytesOfLength } from '../runtime/arguments.js';
import { CofferdamError } from '../runtime/errors.js';

const TYPE = 'cofferdam';
const FILE_KEY_BYTES = 16;
const BODY_BYTES = 32;
const HINT_BYTES = 4;
/** Each try costs a write and two pairings, and the file's author chooses how many there are. */
const MAX_TRIES = 16;

const utf8 = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);
/** Each wrapping key is used once, so its nonce can be fixed. */
const GCM = { name: 'AES-GCM', iv: new Uint8Array(12) };

/** A section of an age file's header, which holds the file key for one recipient. */
export interface Stanza {
  /** The words of the stanza's first line. The first word names its type. */
  args: string[];
  /** The encrypted file key. */
  body: Uint8Array;
}

/**
 * A key that can decrypt files. A KEM secret key is one. To use a key that was split in two, write
 * an object with these two members around its first half.
 */
export interface DecapsulationKey {
  /** The public key that the files were encrypted to. */
  readonly publicKey: KemPublicKey;
  /** Recovers the shared secret from a KEM ciphertext. */
  decapsulate(ciphertext: Uint8Array): Bytes | Promise<Bytes>;
}

/** @internal */
export interface WrappedKey {
  hint: string;
  ciphertext: Uint8Array;
  body: Uint8Array<ArrayBuffer>;
}

async function sha256(...parts: Uint8Array[]): Promise<Uint8Array> {
  const bytes = Uint8Array.from(parts.flatMap((part) => [...part]));
  return new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
}

/** @internal Names a public key in an identity, and in the hints of its stanzas. */
export function fingerprintOf(publicKey: KemPublicKey): Promise<Uint8Array> {
  return sha256(publicKey.export());
}

/** Spares the shares the stanzas of other recipients. It is new for each file. */
async function hintOf(fingerprint: Uint8Array, ciphertext: Uint8Array): Promise<string> {
  const digest = await sha256(utf8('COFFERDAM-AGE-V01-HINT'), fingerprint, ciphertext);
  return base64nopad.encode(digest.subarray(0, HINT_BYTES));
}

/** Wipes the secret. */
async function wrappingKey(secret: Uint8Array, publicKey: KemPublicKey): Promise<CryptoKey> {
  const copy = new Uint8Array(secret);
  secret.fill(0);
  const material = await crypto.subtle
    .importKey('raw', copy, 'HKDF', false, ['deriveKey'])
    .finally(() => copy.fill(0));
  const [salt, info] = [publicKey.export(), utf8('COFFERDAM-AGE-V01-WRAP')];
  const derivation = { name: 'HKDF', hash: 'SHA-256', salt, info };
  const cipher = { name: 'AES-GCM', length: 256 };
  return crypto.subtle.deriveKey(derivation, material, cipher, false, ['encrypt', 'decrypt']);
}

/** @internal */
export async function wrap(publicKey: KemPublicKey, fileKey: unknown): Promise<Stanza> {
  const plain = new Uint8Array(toBytesOfLength(fileKey, 'the file key', FILE_KEY_BYTES));
  try {
    const { ciphertext, sharedSecret } = publicKey.encapsulate();
    const key = await wrappingKey(sharedSecret, publicKey);
    const hint = await hintOf(await fingerprintOf(publicKey), ciphertext);
    const body = new Uint8Array(await crypto.subtle.encrypt(GCM, key, plain));
    return { args: [TYPE, hint, base64nopad.encode(ciphertext)], body };
  } finally {
    plain.fill(0);
  }
}

function decodeArgument(text: string, fits: (length: number) => boolean): Uint8Array | undefined {
  try {
    const bytes = base64nopad.decode(text);
    return fits(bytes.length) ? bytes : undefined;
  } catch {
    return undefined;
  }
}

/** @internal Nothing for a stanza of another type. As age demands, a malformed one is an error. */
export function parseStanza({ args, body }: Stanza): WrappedKey | undefined {
  if (args[0] !== TYPE) return undefined;
  const invalid = (problem: string): CofferdamError =>
    new CofferdamError('INVALID_ENCODING', `invalid ${TYPE} stanza: ${problem}`);
  if (args.length !== 3) throw invalid(`expected 2 arguments, got ${args.length - 1}`);
  if (!decodeArgument(args[1], (length) => length === HINT_BYTES)) {
    throw invalid(`expected a hint of ${HINT_BYTES} bytes in base64`);
  }
  // Any curve's ciphertext passes here, as the file may be for keys on several.
  const ciphertext = decodeArgument(args[2], (length) => length > 0 && length <= 1024);
  if (!ciphertext) throw invalid('expected a ciphertext in base64');
  if (body.length !== BODY_BYTES) {
    throw invalid(`expected a body of ${BODY_BYTES} bytes, got ${body.length}`);
  }
  return { hint: args[1], ciphertext, body: new Uint8Array(body) };
}

/** @internal The stanzas whose hints name this key. */
export async function addressedTo(
  fingerprint: Uint8Array,
  stanzas: WrappedKey[],
): Promise<WrappedKey[]> {
  const found = [];
  for (const stanza of stanzas) {
    if (stanza.hint === (await hintOf(fingerprint, stanza.ciphertext))) found.push(stanza);
    if (found.length > MAX_TRIES) {
      const message = `Expected at most ${MAX_TRIES} stanzas for one key in a file, got more.`;
      throw new CofferdamError('LIMIT_EXCEEDED', message);
    }
  }
  return found;
}

/** @internal The file key of the first stanza that opens. One that does not is not ours. */
export async function unwrap(
  key: DecapsulationKey,
  stanzas: WrappedKey[],
): Promise<Uint8Array<ArrayBuffer> | null> {
  for (const { ciphertext, body } of stanzas) {
    const secret = toBytes(await key.decapsulate(ciphertext), 'the shared secret');
    const cipher = await wrappingKey(secret, key.publicKey);
    const fileKey = await crypto.subtle.decrypt(GCM, cipher, body).catch(() => undefined);
    if (fileKey) return new Uint8Array(fileKey);
  }
  return null;
}
