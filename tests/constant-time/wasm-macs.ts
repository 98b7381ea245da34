import { expect } from 'vitest';
import { flipBit, unevenPieces, utf8 } from '../support/bytes.js';

/** Each back end's short, bulk and tail paths, a MAC611 rekey, and more than one window. */
const lengths = [0, 1, 7, 12, 16, 17, 64, 127, 129, 225, 1000, 7168, 30_000];

/** The key, the message, the nonce and where a wrong tag differs are all secret. */
export const useMac = (name: string, keyOptions?: object) => async (secrets) => {
  const mac = (await import('../../src/mac/index.js'))[name];
  const imported = await mac.importKey(mac.randomKey(), keyOptions);
  const derived = await mac.deriveKey(secrets(32), utf8('context'), keyOptions);
  for (const [i, length] of lengths.entries()) {
    const key = i % 2 ? imported : derived;
    const options = name === 'mac611' ? { nonce: secrets(8) } : undefined;
    const message = secrets(length);
    const tag = key.tag(message, options);
    const stream = () =>
      unevenPieces(message).reduce((open, piece) => open.update(piece), key.stream(options));
    expect(key.verify(message, tag, options)).toBe(true);
    expect(key.verify(message, flipBit(tag, secrets(1)[0] % 64), options)).toBe(false);
    expect(stream().tag()).toEqual(tag);
    expect(stream().verify(tag)).toBe(true);
  }
};
