import * as macs from 'cofferdam/mac';
import { tracedModule } from '../../dist/inspect/mac/module.js';
import { Key } from '../../dist/mac/key.js';
import { schemes, toSettings } from '../../dist/mac/scheme.js';
import { unevenPieces } from '../support/bytes.js';

export const nonceless = ['elimac', 'lightmac', 'chaskey'] as const;

/** `importKey` on the module that ships, and on the one built from the portable C. */
export const backEnds = {
  simd: (name: string, raw: Uint8Array, options?) => macs[name].importKey(raw, options),
  portable: async (name: string, raw: Uint8Array, options?) =>
    new Key(await tracedModule(), schemes[name], raw, toSettings(schemes[name], options)),
};

/** A stream that has taken the message in uneven pieces. */
export function streamed(key, message: Uint8Array, options?) {
  const stream = key.stream(options);
  for (const piece of unevenPieces(message, message.length)) stream.update(piece);
  return stream;
}
