import { createCipheriv } from 'node:crypto';
import { cpus } from 'cofferdam/emulator';
import { checkSame, filler, input, sized } from './bytes.js';
import type { Experiment, Trial } from './experiment.js';

/** The pairing MAC's rivals encrypt 1, 2 or 6 blocks under each key. 64 show the cost of a block. */
const texts = [1, 2, 6, 64].map((blocks) => filler('text', 16 * blocks));
const key = filler('key', 16);

const trial: Trial = {
  job: { input: input(key, ...texts.map(sized)), watch: ['cofferdam_aes128_encrypt'] },
  conclude({ output, calls }) {
    checkSame('AES', output, createCipheriv('aes-128-ecb', key, null).update(input(...texts)));
    const row = { operation: 'encrypt', contextBytes: key.length };
    return {
      operations: texts.map(({ length }, i) => ({ ...row, bytes: length, cost: calls[i] })),
    };
  },
};

export const aesExperiments = cpus.map((cpu): Experiment => ({
  ...{ cpu, scheme: 'aes', variant: 'default', image: 'aes' },
  prepare: () => Promise.resolve(trial),
}));
