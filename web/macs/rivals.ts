/** The MAC611 paper's rivals, in the fastest forms that a page can get. */

export type Runner = (message: Uint8Array<ArrayBuffer>) => unknown;

export async function rivals(): Promise<Record<string, Runner>> {
  const { default: sodium } = await import('libsodium-wrappers-sumo');
  await sodium.ready;
  const key = sodium.crypto_onetimeauth_keygen();
  return {
    'Poly1305, libsodium': (message) => sodium.crypto_onetimeauth(message, key),
    // A page that is served over plain HTTP has no Web Crypto.
    ...(isSecureContext && (await builtIn())),
  };
}

/** The tags are thrown away, so a fixed nonce does no harm here. */
async function builtIn(): Promise<Record<string, Runner>> {
  const [gcm, cbc] = await Promise.all(
    ['AES-GCM', 'AES-CBC'].map((name) =>
      crypto.subtle.generateKey({ name, length: 128 }, false, ['encrypt']),
    ),
  );
  const [nonce, zeros, nothing] = [12, 16, 0].map((length) => new Uint8Array(length));
  return {
    'GMAC, built in': (additionalData) =>
      crypto.subtle.encrypt({ name: 'AES-GCM', iv: nonce, additionalData }, gcm, nothing),
    'CBC-MAC, built in': (message) =>
      crypto.subtle.encrypt({ name: 'AES-CBC', iv: zeros }, cbc, message),
  };
}
