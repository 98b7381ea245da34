/** Recipients and identities as age's users pass them around: in Bech32, with no length limit. */
import { bech32 } from '@scure/base';
import { kem, type KemPublicKey } from '../pairing/index.js';
import { CofferdamError } from '../runtime/errors.js';

const RECIPIENT = 'age1cofferdam';
const IDENTITY = 'age-plugin-cofferdam-';
const IDENTITY_VERSION = 1;
const FINGERPRINT_BYTES = 32;
/** Far above the recipient of any curve, and the identity of any path. */
const MAX_CHARACTERS = 8192;

/** What an identity holds, none of which is secret. */
export interface KeyLocation {
  fingerprint: Uint8Array;
  /** An absolute path, or `env:NAME`. */
  store: string;
}

const encode = (prefix: string, bytes: Uint8Array): string =>
  bech32.encode(prefix, bech32.toWords(bytes), false);

function malformed(what: string, problem: string): CofferdamError {
  return new CofferdamError('INVALID_ENCODING', `malformed cofferdam ${what}: ${problem}`);
}

/** The text is never quoted, as it may be some other program's secret key. */
function decode(text: string, prefix: string, what: string): Uint8Array {
  const clean = text.trim().toLowerCase();
  if (!clean.startsWith(`${prefix}1`))
    throw malformed(what, `expected it to start with ${prefix}1`);
  const decoded = bech32.decodeUnsafe(clean, MAX_CHARACTERS);
  const bytes = decoded?.prefix === prefix ? bech32.fromWordsUnsafe(decoded.words) : undefined;
  if (bytes) return bytes;
  throw malformed(what, 'its checksum is wrong, so it was cut short or mistyped');
}

export function formatRecipient(publicKey: KemPublicKey): string {
  return encode(RECIPIENT, publicKey.export());
}

export async function parseRecipient(text: string): Promise<KemPublicKey> {
  return kem.importPublicKey(decode(text, RECIPIENT, 'recipient'));
}

export function formatIdentity({ fingerprint, store }: KeyLocation): string {
  const bytes = Uint8Array.of(IDENTITY_VERSION, ...fingerprint, ...new TextEncoder().encode(store));
  return encode(IDENTITY, bytes).toUpperCase();
}

export function parseIdentity(text: string): KeyLocation {
  const bytes = decode(text, IDENTITY, 'identity');
  if (bytes.length <= 1 + FINGERPRINT_BYTES) throw malformed('identity', 'it names no store');
  if (bytes[0] !== IDENTITY_VERSION) {
    throw malformed('identity', `it has version ${bytes[0]}, which this release does not read`);
  }
  return {
    fingerprint: bytes.subarray(1, 1 + FINGERPRINT_BYTES),
    store: new TextDecoder().decode(bytes.subarray(1 + FINGERPRINT_BYTES)),
  };
}
