// Uses every entry point that runs anywhere, and reports what a test can compare.
import { CofferdamError } from 'cofferdam';
import { identity, recipient } from 'cofferdam/age';
import { bounds } from 'cofferdam/bounds';
import { traceMac611 } from 'cofferdam/inspect';
import { link } from 'cofferdam/link';
import { chaskey, elimac, lightmac, mac611 } from 'cofferdam/mac';
import { merkle } from 'cofferdam/merkle';
import { kem, pairingMac } from 'cofferdam/pairing';
import { memoryStore } from 'cofferdam/store';

const message = new TextEncoder().encode('one package, every host');
const altered = message.map((byte, i) => (i === 0 ? byte ^ 1 : byte));
const sound = (verify) => verify(message) && !verify(altered);

async function useMac(mac, options) {
  const key = await mac.importKey(mac.randomKey());
  const tag = key.tag(message, options);
  return sound((bytes) => key.verify(bytes, tag, options));
}

async function useCurve(curve) {
  const { tagger, verifier } = await pairingMac.generateKey({ curve });
  const tag = tagger.tag(message);
  const { publicKey, secretKey } = await kem.generateKey({ curve });
  const { ciphertext, sharedSecret } = publicKey.encapsulate();
  const agreed = secretKey.decapsulate(ciphertext).join() === sharedSecret.join();
  return agreed && sound((bytes) => verifier.verify(bytes, tag));
}

async function useMerkle(workers) {
  const params = { hash: 'mjh-256', height: 6, winternitzBits: 2 };
  const signer = await merkle.generateKey({ params, store: memoryStore(), workers });
  const signature = await signer.sign(message);
  return sound((bytes) => signer.publicKey.verify(bytes, signature));
}

async function useAge() {
  const store = memoryStore();
  await (await kem.generateKey({ curve: 'bn254n' })).secretKey.moveTo(store);
  const key = await kem.openSecretKey({ store });
  const fileKey = message.slice(0, 16);
  const stanzas = await recipient(key.publicKey).wrapFileKey(fileKey);
  return (await identity(key).unwrapFileKey(stanzas)).join() === fileKey.join();
}

async function useLink() {
  const [device, host] = [memoryStore(), memoryStore()];
  await link.create({ device, host });
  const frame = await (await link.open({ store: device })).send(message);
  const end = await link.open({ store: host });
  return (await end.receive(frame)).join() === message.join() && !(await end.receive(frame));
}

/** 'ok', or what went wrong. `workers` is left to the library unless a host is known to have them. */
export async function useEverything(workers) {
  try {
    const checks = {
      mac611: await useMac(mac611, { nonce: 1n }),
      elimac: await useMac(elimac),
      lightmac: await useMac(lightmac),
      chaskey: await useMac(chaskey),
      bls12381: await useCurve('bls12-381'),
      bn254n: await useCurve('bn254n'),
      bn766: await useCurve('bn766'),
      merkle: await useMerkle(workers),
      age: await useAge(),
      link: await useLink(),
      bounds: bounds.mac611.log2Advantage({ queries: 2 ** 32, messageBytes: 7168 }) < -49,
      inspect: (await traceMac611(new Uint8Array(16), message, { nonce: 0n })).steps.length === 5,
    };
    const failed = Object.keys(checks).filter((name) => !checks[name]);
    return failed.length === 0 ? 'ok' : `wrong: ${failed.join(', ')}`;
  } catch (error) {
    return `${error instanceof CofferdamError ? error.code : 'unexpected'}: ${error.message}`;
  }
}
