/**
 * Message authentication codes (MACs) for small devices: `mac611`, `elimac`, `lightmac` and
 * `chaskey`. A MAC gives each message a short tag, which only a holder of the key can make or
 * check. Start with the MAC's `importKey`.
 *
 * @module cofferdam/mac
 */
import { define } from './define.js';
import { schemes } from './scheme.js';
import type { ElimacOptions, Mac, Mac611Key, MacOf } from './types.js';

export type { NonceOptions } from './nonce.js';
export type { MacStream } from './stream.js';
export type { ElimacOptions, Mac, Mac611Key, MacKey, MacOf, MacOptions } from './types.js';

/**
 * MAC611, which makes 8-byte tags from a polynomial hash and one call of the block cipher Noekeon.
 * Each message needs a nonce: a value that is never used again under that key.
 *
 * @example
 * const key = await mac611.importKey(mac611.randomKey());
 * const message = new TextEncoder().encode('valve 3: open');
 * const tag = key.tag(message, { nonce: 1n });
 * key.verify(message, tag, { nonce: 1n }); // true
 */
export const mac611: MacOf<Record<string, never>, Mac611Key> & {
  readonly keyLength: 16;
  readonly tagLength: 8;
  readonly nonceLength: 8;
} = define(schemes.mac611);

/**
 * EliMAC on AES, with a 32-byte key and no nonce. This project built it from the designers' slides,
 * so its tags may differ from any other implementation's.
 *
 * @example
 * const key = await elimac.importKey(elimac.randomKey(), { precompute: 4096, tagLength: 12 });
 * const message = new TextEncoder().encode('valve 3: open');
 * key.verify(message, key.tag(message)); // true
 */
export const elimac: Mac<ElimacOptions> & { readonly nonceLength: 0 } = define(schemes.elimac);

/**
 * LightMAC on AES-128 with a 32-bit counter. It has a 32-byte key, and needs no nonce.
 *
 * @example
 * const key = await lightmac.importKey(lightmac.randomKey());
 * const tag = key.stream().update(new Uint8Array(100)).update(new Uint8Array(28)).tag();
 */
export const lightmac: Mac & { readonly nonceLength: 0 } = define(schemes.lightmac);

/**
 * Chaskey-12, which uses only additions, rotations and XORs. It has a 16-byte key, and needs no
 * nonce.
 *
 * @example
 * const key = await chaskey.importKey(chaskey.randomKey(), { tagLength: 8 });
 * const tag = key.tag(new TextEncoder().encode('valve 3: open'));
 */
export const chaskey: Mac & { readonly nonceLength: 0 } = define(schemes.chaskey);
