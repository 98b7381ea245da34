import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { merkle } from 'cofferdam/merkle';
import { memoryStore } from 'cofferdam/store';
import { afterAll, expect, test } from 'vitest';
import { capture } from '../../scripts/lib/run.js';
import { botan } from '../../scripts/toolchain/tools.js';
import { flipBit, seededBytes } from '../support/bytes.js';

const params = 'XMSS-SHA2_10_256';
const message = seededBytes(1, 1000);
const folder = mkdtempSync(join(tmpdir(), 'cofferdam-botan-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, contents: Uint8Array | string) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

test('Botan verifies our XMSS signature, and not for a changed message', async () => {
  const signer = await merkle.generateKey({ params, store: memoryStore(), workers: 0 });
  const key = file('ours.pem', signer.publicKey.toPem({ oid: 'legacy' }));
  const signature = file('ours.sig', Buffer.from(await signer.sign(message)).toString('base64'));
  const verdicts = [message, flipBit(message)].map((text) =>
    capture(botan(), ['verify', key, file('text', text), signature]).trim(),
  );
  expect(verdicts).toEqual(['Signature is valid', 'Signature is invalid']);
});

test("we verify Botan's XMSS signature", async () => {
  const secret = file(
    'theirs.pem',
    capture(botan(), ['keygen', '--algo=XMSS', `--params=${params}`]),
  );
  const pem = capture(botan(), ['pkcs8', '--pub-out', secret]);
  const key = await merkle.parsePublicKey(pem);
  const signature = Buffer.from(
    capture(botan(), ['sign', secret, file('text', message)]),
    'base64',
  );
  expect(key.verify(message, signature)).toBe(true);
  expect(key.verify(flipBit(message), signature)).toBe(false);
});
