/** A stored state is "CDen" ‖ version (1) ‖ iterations (4) ‖ salt (16) ‖ nonce (12) ‖ ciphertext ‖ tag (16). */
import {
  describe,
  invalid,
  isBytes,
  toBytes,
  toOptions,
  type Bytes,
} from '../runtime/arguments.js';
import { CofferdamError } from '../runtime/errors.js';
import { checkHeader, HEADER_BYTES, malformed, typeOf } from '../runtime/format.js';
import { randomBytes } from '../runtime/random.js';
import { readState, toStore, writeState } from './contract.js';
import { isExpected, storeOn, type KeyStore, type StoredState } from './key-store.js';

/** The options of `encryptedStore`. */
export interface EncryptedStoreOptions {
  /**
   * The passphrase. Bytes are used as they are. Text is cleaned first, so that it may be read from
   * a file: a byte order mark and final line endings are removed, and the rest is normalised (NFC)
   * and encoded as UTF-8.
   */
  passphrase: string | Bytes;
}

type Key = Awaited<ReturnType<typeof crypto.subtle.deriveKey>>;

const VERSION = 1;
const offsets = { iterations: HEADER_BYTES, salt: 9, nonce: 25, ciphertext: 37 };
const TAG_BYTES = 16;
const LINE_FEED = 0x0a;
const ITERATIONS = 600_000;
/** The header is read before it is authenticated, so it must not be able to ask for endless work. */
const MAX_ITERATIONS = 5_000_000;
/** Random 96-bit nonces allow 2^32 encryptions under one key, and writes that lose a race count too. */
const WRITES_FOR_EACH_SALT = 2 ** 24;

/**
 * Wraps another store, and encrypts what goes into it with AES-256-GCM, under a key that PBKDF2
 * derives from a passphrase. It refuses a state that is not encrypted, so use `merkle.moveKey` to
 * encrypt an existing key. It cannot tell that a store was restored from a copy, since an old
 * encrypted state is as valid as the latest.
 *
 * @example
 * const store = encryptedStore(fileStore('release-key'), { passphrase });
 */
export function encryptedStore(store: KeyStore, options: EncryptedStoreOptions): KeyStore {
  const inner = toStore(store, 'the store');
  const passphrase = toPassphrase(toOptions(options, ['passphrase']).passphrase);
  const endsLine = passphrase.at(-1) === LINE_FEED;
  const keyFor = keysFrom(passphrase);

  async function open(stored: StoredState | undefined): Promise<StoredState | undefined> {
    if (!stored) return undefined;
    const header = headerOf(stored.bytes);
    const ciphertext = stored.bytes.slice(header.length);
    const plain = await crypto.subtle
      .decrypt(cipherOf(header), await keyFor(header), ciphertext)
      .catch(() => Promise.reject(wrongPassphrase(endsLine)));
    return { revision: stored.revision, bytes: new Uint8Array(plain) };
  }

  return storeOn('the encrypted store', {
    read: async () => open(await readState(inner)),
    async write(bytes, expected, previous) {
      // The inner store compares ciphertexts, and nothing that this passphrase cannot open is replaced.
      const stored = await readState(inner);
      const current = await open(stored);
      const unchanged = isExpected(current, expected, previous);
      current?.bytes.fill(0);
      if (!unchanged) return false;

      const header =
        stored && expected % WRITES_FOR_EACH_SALT ? headerOf(stored.bytes) : newHeader();
      header.set(randomBytes(offsets.ciphertext - offsets.nonce), offsets.nonce);
      const sealed = new Uint8Array(header.length + bytes.length + TAG_BYTES);
      const ciphertext = await crypto.subtle.encrypt(cipherOf(header), await keyFor(header), bytes);
      sealed.set(header);
      sealed.set(new Uint8Array(ciphertext), header.length);
      return writeState(inner, sealed, stored);
    },
  });
}

function toPassphrase(value: unknown): Uint8Array<ArrayBuffer> {
  const given = typeof value === 'string' ? new TextEncoder().encode(cleaned(value)) : value;
  const bytes = isBytes(given) ? new Uint8Array(toBytes(given, 'passphrase')) : undefined;
  if (given !== value) (given as Uint8Array).fill(0);
  if (bytes?.length) return bytes;
  throw invalid('passphrase', 'text or bytes', bytes ? 'an empty one' : describe(value));
}

/** So that a program which reads the command's passphrase file as text opens the same key. */
function cleaned(text: string): string {
  return text.replace(/^\uFEFF|(?<![\r\n])[\r\n]+$/g, '').normalize();
}

/** Derives a header's key only when its salt is not that of the last. It wipes `passphrase`. */
function keysFrom(passphrase: Uint8Array<ArrayBuffer>): (header: Uint8Array) => Promise<Key> {
  const secret = crypto.subtle.importKey('raw', passphrase, 'PBKDF2', false, ['deriveKey']);
  passphrase.fill(0);
  const derive = async (header: Uint8Array): Promise<Key> => {
    const salt = header.slice(offsets.salt, offsets.nonce);
    const pbkdf2 = { name: 'PBKDF2', hash: 'SHA-256', salt, iterations: iterationsIn(header) };
    const aes = { name: 'AES-GCM', length: 256 };
    return crypto.subtle.deriveKey(pbkdf2, await secret, aes, false, ['encrypt', 'decrypt']);
  };
  let last: { settings: string; key: Promise<Key> } | undefined;
  return (header) => {
    const settings = header.subarray(0, offsets.nonce).join();
    if (last?.settings !== settings) last = { settings, key: derive(header) };
    return last.key;
  };
}

function newHeader(): Uint8Array<ArrayBuffer> {
  const header = randomBytes(offsets.ciphertext);
  header.set([...new TextEncoder().encode('CDen'), VERSION]);
  new DataView(header.buffer).setUint32(offsets.iterations, ITERATIONS);
  return header;
}

/** A checked copy of the header. */
function headerOf(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  const type = typeOf(bytes);
  if (type && type !== 'CDen') {
    bytes.fill(0);
    throw malformed('CDen', 'one that is not encrypted: open it without a passphrase');
  }
  checkHeader(bytes, 'CDen', VERSION);
  if (bytes.length < offsets.ciphertext + TAG_BYTES) {
    throw malformed('CDen', `one cut to ${bytes.length} bytes`);
  }
  const iterations = iterationsIn(bytes);
  if (iterations < ITERATIONS || iterations > MAX_ITERATIONS) {
    const limits = `${ITERATIONS} to ${MAX_ITERATIONS}`;
    throw malformed('CDen', `one that asks for ${iterations} iterations, outside ${limits}`);
  }
  return bytes.slice(0, offsets.ciphertext);
}

function iterationsIn(header: Uint8Array): number {
  return new DataView(header.buffer, header.byteOffset).getUint32(offsets.iterations);
}

function cipherOf(header: Uint8Array<ArrayBuffer>): AesGcmParams {
  return { name: 'AES-GCM', iv: header.subarray(offsets.nonce), additionalData: header };
}

function wrongPassphrase(endsLine: boolean): CofferdamError {
  const message = 'Could not decrypt the state: the passphrase is wrong, or the state is damaged.';
  const hint = endsLine ? ' These bytes include a line ending, which text would not.' : '';
  return new CofferdamError('INVALID_ENCODING', message + hint);
}
