import { mac611 } from 'cofferdam/mac';
import sodium from 'libsodium-wrappers-sumo';
import { race, ratio, type Tables } from '../harness.js';

export default async function (): Promise<Tables> {
  await sodium.ready;
  const key = await mac611.importKey(mac611.randomKey());
  const polyKey = sodium.crypto_onetimeauth_keygen();
  const rows = [64, 1536, 4096, 2 ** 20].map((length) => {
    const message = new Uint8Array(length).map((_, i) => i);
    const { ours, peer } = race({
      ours: () => key.tag(message, { nonce: 1n }),
      peer: () => sodium.crypto_onetimeauth(message, polyKey),
    });
    return [length.toLocaleString('en'), ratio(peer, ours)];
  });
  return {
    'mac611-speed': [['Bytes', 'Times as fast as Poly1305'], ...rows],
  };
}
