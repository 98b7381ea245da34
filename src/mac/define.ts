import { invalid, toBytes, type Bytes } from '../runtime/arguments.js';
import { randomBytes } from '../runtime/random.js';
import { Key } from './key.js';
import { macModule, type MacModule } from './module.js';
import { toRawKey, toSettings, type Scheme } from './scheme.js';

type Lengths<Of extends Scheme> = Pick<Of, 'keyLength' | 'nonceLength' | 'tagLength'>;

/** The object that users import for a MAC. */
export function define<Of extends Scheme>(
  scheme: Of,
): Lengths<Of> & {
  randomKey(): Uint8Array<ArrayBuffer>;
  importKey(raw: Bytes, options?: unknown): Promise<Key>;
  deriveKey(secret: Bytes, context: Bytes, options?: unknown): Promise<Key>;
} {
  const { keyLength, nonceLength, tagLength } = scheme;
  return {
    keyLength,
    nonceLength,
    tagLength,
    randomKey: () => randomBytes(keyLength),
    async importKey(raw, options) {
      const settings = toSettings(scheme, options);
      return withCopy(
        toRawKey(scheme, raw),
        (module, copy) => new Key(module, scheme, copy, settings),
      );
    },
    async deriveKey(secret, context, options) {
      const settings = toSettings(scheme, options);
      const secretBytes = toBytes(secret, 'the secret');
      if (secretBytes.length === 0) throw invalid('the secret', 'at least 1 byte', '0');
      const info = new Uint8Array(toBytes(context, 'the context'));
      return withCopy(secretBytes, (module, copy) => {
        const raw = derive(module, scheme, copy, info);
        try {
          return new Key(module, scheme, raw, settings);
        } finally {
          raw.fill(0);
        }
      });
    },
  };
}

function derive(
  module: MacModule,
  scheme: Scheme,
  secret: Uint8Array,
  info: Uint8Array,
): Uint8Array {
  const { core } = module;
  const mac = module.descriptorOf(scheme);
  return core.borrow([scheme.keyLength, secret, info], (out, secretAt, infoAt) => {
    core.check(core.exports.derive_key(out, mac, secretAt, secret.length, infoAt, info.length));
    return core.read(out, scheme.keyLength);
  });
}

/** The caller may wipe `secret` as soon as this returns, though the module is still loading. */
async function withCopy(
  secret: Uint8Array,
  make: (module: MacModule, copy: Uint8Array) => Key,
): Promise<Key> {
  const copy = new Uint8Array(secret);
  try {
    return make(await macModule(), copy);
  } finally {
    copy.fill(0);
  }
}
