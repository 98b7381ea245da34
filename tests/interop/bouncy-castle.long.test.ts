/** An outside verifier for the default derivation, which no outside vectors cover. */
import { merkle } from 'cofferdam/merkle';
import { memoryStore } from 'cofferdam/store';
import { expect, test } from 'vitest';
import { runBouncyCastle } from '../../scripts/lib/bouncy-castle.js';
import { flipBit, hex, seededBytes, unhex } from '../support/bytes.js';

const verdicts = (lines: string[], source = 'Verify.java', version?: string) =>
  runBouncyCastle(`tests/interop/${source}`, lines.join('\n'), version);

// It mishandles XMSS's sets with 24-byte nodes. The counts reach the last index of one key, and cross
// from one subtree to the next, in 20/4 on two layers.
test.for([
  ['XMSS-SHA2_10_256', 1024],
  ['XMSS-SHAKE256_10_256', 20],
  ['XMSSMT-SHA2_20/2_256', 20],
  ['XMSSMT-SHA2_20/4_256', 1060],
  ['XMSSMT-SHA2_40/8_256', 40],
  ['XMSSMT-SHA2_60/12_256', 40],
  ['XMSSMT-SHAKE256_20/4_256', 40],
  ['HSS-SHA2_256_H5_W8_H5_W8', 40],
  ['HSS-SHAKE256_192_H5_W2_H5_W2_H5_W2', 1060],
] as const)('Bouncy Castle verifies %s, %i signatures', async ([params, count]) => {
  const signer = await merkle.generateKey({ params, store: memoryStore() });
  const line = (message, signature) =>
    [params.split('-')[0], ...[signer.publicKey.export(), message, signature].map(hex)].join();
  const lines = [];
  let message, signature;
  for (let i = 0; i < count; i++) {
    message = seededBytes(i, (7 * i) % 300);
    signature = await signer.sign(message);
    lines.push(line(message, signature));
  }
  const wrong = [line(flipBit(message), signature), line(message, flipBit(signature, 999))];
  expect(verdicts([...lines, ...wrong])).toEqual([...lines.map(() => 'true'), 'false', 'false']);
});

test.for([
  ['XMSS-SHA2_10_256', 'XMSS-SHA256', 'legacy'],
  ['XMSSMT-SHA2_20/4_256', 'XMSSMT-SHA256', 'legacy'],
  ['HSS-SHA2_256_H5_W4', 'LMS', 'rfc9802'],
] as const)(
  'Bouncy Castle 1.81 reads the DER of %s, and we read its own',
  async ([params, name, oid]) => {
    const signer = await merkle.generateKey({ params, store: memoryStore() });
    const message = seededBytes(1, 100);
    const fields = [signer.publicKey.toDer({ oid }), message, await signer.sign(message)].map(hex);
    const [verdict, theirs] = verdicts(
      [[name, ...fields].join()],
      'VerifySpki.java',
      '1.81',
    )[0].split(',');
    expect(verdict).toBe('true');
    expect((await merkle.parsePublicKey(unhex(theirs))).toText()).toBe(signer.publicKey.toText());
  },
);
