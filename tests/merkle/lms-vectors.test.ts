import { seededMerkleKey } from 'cofferdam/inspect';
import { merkle } from 'cofferdam/merkle';
import { memoryStore } from 'cofferdam/store';
import { expect, test } from 'vitest';
import { hex, unhex } from '../support/bytes.js';
import { describeVectors } from '../support/vectors.js';
import { sha256 } from './support.js';

const verdict = async (params, key: string, message: string, signature: string) =>
  (await merkle.importPublicKey(params, unhex(key))).verify(unhex(message), unhex(signature));

/** Botan's files: blocks of "Name = value" lines. */
const blocksOf = (text: string) =>
  text
    .split(/\n\s*\n/)
    .map((block) =>
      [...block.matchAll(/^(\w+) = ?(\w*)/gm)].map(([, name, value]) => [name, value]),
    )
    .filter((fields) => fields.length > 0)
    .map((fields) => Object.fromEntries(fields));

describeVectors('public/lms-acvp/acvp-lms-sigver.json', (cases) => {
  test('each case gives its verdict', async () => {
    expect(cases).toHaveLength(320);
    for (const { tcId, publicKey, message, signature, testPassed } of cases) {
      expect(await verdict('LMS', publicKey, message, signature), `case ${tcId}`).toBe(testPassed);
    }
  });
});

describeVectors('public/lms-acvp/rfc8554-appF.json', (cases) => {
  test.each(cases)('$name', async ({ publicKeyHex, messageHex, signatureHex }) => {
    expect(await verdict('HSS', publicKeyHex, messageHex, signatureHex)).toBe(true);
  });
});

describeVectors('public/lms-botan/hss_lms_verify.vec', (text) => {
  test.each(blocksOf(text))('case %# verifies', async ({ PublicKey, Msg, Signature }) => {
    expect(await verdict('HSS', PublicKey, Msg, Signature)).toBe(true);
  });
});

describeVectors('public/lms-botan/hss_lms_invalid.vec', (text) => {
  test.each(blocksOf(text))('case %# is false', async ({ PublicKey, Msg, InvalidSignature }) => {
    expect(await verdict('HSS', PublicKey, Msg, InvalidSignature)).toBe(false);
  });
});

/** The key whose SEED and identifier are `material`, for the type codes of a SHA-256 tree. */
function seededTree(types: string, material: string, startIndex = 0n) {
  const [tree, ots] = [types.slice(0, 8), types.slice(8, 16)].map((code) => parseInt(code, 16));
  const params = `LMS-SHA2_256_H${5 * (tree - 4)}_W${2 ** (ots - 1)}` as never;
  const options = { params, derivation: 'sp800-208', startIndex, workers: 0 } as const;
  return seededMerkleKey(unhex(material), { ...options, store: memoryStore() });
}

describeVectors('public/lms-botan/lms.vec', (text) => {
  test.each(blocksOf(text))(
    'case %# signs the same',
    async ({ Seed, Msg, q, PublicKey, HashSig }) => {
      const signer = await seededTree(PublicKey, Seed + PublicKey.slice(16, 48), BigInt(q));
      expect(hex(signer.publicKey.export())).toBe(PublicKey);
      expect(sha256(await signer.sign(unhex(Msg)))).toBe(HashSig);
    },
  );
});

// These give a private key in place of the public one: levels, index, type codes, SEED, identifier.
describeVectors('public/lms-botan/hss_lms_sig.vec', (text) => {
  test.each(blocksOf(text))('case %# verifies', async ({ PrivateKey, Msg, Signature }) => {
    const top = await seededTree(PrivateKey.slice(24), PrivateKey.slice(-96));
    const key = PrivateKey.slice(0, 8) + hex(top.publicKey.export());
    expect(await verdict('HSS', key, Msg, Signature)).toBe(true);
  });
});
