import { merkle as untraced } from 'cofferdam/merkle';
import { memoryStore } from 'cofferdam/store';
import { expect } from 'vitest';
import { utf8 } from '../support/bytes.js';
import { failure } from '../support/errors.js';

/** Where the leaf's seed lies in a `cofferdam_merkle_sign_stream`. */
const SEED_OFFSET = 16;

export const generateAndSign = (options) => async () => {
  const { merkle } = await import('../../src/merkle/index.js');
  const store = memoryStore();
  await merkle.generateKey({ ...options, store, workers: 0 });
  const signer = await merkle.openSigner({ store });
  for (let i = 0; i < 5; i++) await signer.sign(utf8('public'));
};

/** A signature's digits are public. This keeps them fixed, and changes the one-time key alone. */
export async function signFixedDigits(params) {
  const original = memoryStore();
  await untraced.generateKey({ params, store: original, workers: 0 });
  const { bytes } = await original.read();

  return async (secrets) => {
    const { merkle } = await import('../../src/merkle/index.js');
    const core = await (await import('../../src/merkle/module.js')).merkleModule();
    const complete = core.exports.sign_complete;
    core.exports.sign_complete = (signature, stream, digest) => {
      core.write(stream + SEED_OFFSET, secrets(16));
      return complete(signature, stream, digest);
    };
    const store = memoryStore();
    await store.write(bytes, 0);
    const signer = await merkle.openSigner({ store });
    // The signer's own check withholds the signature, which shows that the new seed was used.
    await expect(signer.sign(utf8('public'))).rejects.toThrow(failure('INVALID_ENCODING'));
  };
}
