import { createCipheriv } from 'node:crypto';
import { expect, test } from 'vitest';
import { knownTags, rivalCases, rivalKey } from '../../renode/measure/rivals.js';
import { noekeon } from '../models/mac611.js';
import { rivalModels } from '../models/rival-macs.js';
import { hex } from '../support/bytes.js';

const [key, r] = [rivalKey.subarray(0, 16), rivalKey.subarray(16)];

test.each([
  ['gmac', 'aes-128-gcm'],
  ['cbc-mac', 'aes-128-ccm'],
] as const)("on AES, the model of %s gives the tags of Node's %s", (scheme, mode) => {
  const aes = (block) => createCipheriv('aes-128-ecb', key, null).update(block);
  for (const { nonce, message } of rivalCases) {
    const cipher = createCipheriv(mode as 'aes-128-ccm', key, nonce, { authTagLength: 16 });
    cipher.setAAD(message, { plaintextLength: 0 }).update(Buffer.alloc(0));
    cipher.final();
    expect(hex(rivalModels[scheme](aes, nonce, message))).toBe(hex(cipher.getAuthTag()));
  }
});

test.each(Object.keys(rivalModels))("%s's known tags are its model's, on Noekeon", (scheme) => {
  const tags = rivalCases.map(({ nonce, message }) =>
    hex(rivalModels[scheme]((block) => noekeon(key, block), nonce, message, r)),
  );
  expect(knownTags()[scheme]).toEqual(tags);
});
