/** Prices code that its author has timed on a board, which shows the cycle model's error. */
import { createECDH } from 'node:crypto';
import { checkSame, filler, input, Reader } from './bytes.js';
import type { Experiment, Trial } from './experiment.js';
import { meanCallee } from './prices.js';

const operations = {
  generateKey: 'p256_keygen',
  decompress: 'p256_octet_string_to_point',
  sign: 'p256_sign',
  verify: 'p256_verify',
  sharedSecret: 'p256_ecdh_calc_shared_secret',
};

/** Routines whose cycles the author gives in the source. */
const routines = [
  'mulmod',
  'sqrmod',
  'addmod',
  'submod',
  'times2',
  'matrix_mul_fg_9',
  'matrix_mul_mod_n',
];

export const calibrationExperiments = ['fpu', 'integer'].map((variant): Experiment => ({
  ...{ cpu: 'm4', scheme: 'p256', variant, image: `p256_${variant}`, slow: true },
  prepare: () => Promise.resolve(p256Trial()),
}));

function p256Trial(): Trial {
  const key = filler('key', 32);
  const peer = createECDH('prime256v1');
  peer.setPrivateKey(Buffer.from(key).reverse());
  return {
    job: {
      input: input(key, filler('nonce', 32), filler('digest', 32)),
      watch: Object.values(operations),
      callees: true,
    },
    conclude({ output, calls }) {
      const reader = new Reader(output);
      const publicKey = peer.getPublicKey(null, 'compressed');
      checkSame('The public key', reader.bytes(33), publicKey);
      checkSame('The shared secret', reader.bytes(32), peer.computeSecret(publicKey));
      return {
        operations: Object.keys(operations).map((operation, i) => ({
          ...{ operation, bytes: 0, contextBytes: 0, cost: calls[i] },
        })),
        parts: routines.map((operation) => ({
          operation,
          cost: meanCallee(calls, new RegExp(`^P256_${operation}$`)),
        })),
      };
    },
  };
}
