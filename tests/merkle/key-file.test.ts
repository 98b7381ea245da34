import { generateKeyPairSync, X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fromBER } from 'asn1js';
import { merkle } from 'cofferdam/merkle';
import { expect, test } from 'vitest';
import { fromRoot } from '../../scripts/lib/paths.js';
import { fuzz } from '../fuzz/mutate.js';
import { flipBit, hex, unhex, utf8 } from '../support/bytes.js';
import { failure } from '../support/errors.js';
import { describeVectors } from '../support/vectors.js';
import { certificateOf } from './certificate.js';
import { standardSets, tinyKey } from './support.js';

const fixture = (name) => readFileSync(fromRoot('tests/fixtures/merkle', name));
const pem = String(fixture('xmss-public-key.pem'));
const key = await merkle.parsePublicKey(pem);

test.for([
  ['xmss-public-key.pem', 'xmss-public-key.bin', 'rfc9802', '3043300a06082b06010505070622033500'],
  ['xmssmt-public-key.pem', 'xmssmt-public-key.bin', 'rfc9802', '06082b06010505070623'],
  [
    'xmss-legacy-public-key.pem',
    'xmss-public-key.bin',
    'legacy',
    '3046300b060904007f000f01010d000337000434',
  ],
  [
    'hss-mixed-public-key.pem',
    'hss-mixed-public-key.bin',
    'rfc9802',
    '304e300d060b2a864886f70d0109100311033d00',
  ],
] as const)('%s opens, and is written again as it was', async ([file, bare, oid, header]) => {
  const opened = await merkle.parsePublicKey(fixture(file));
  expect(hex(opened.export())).toBe(hex(fixture(bare)));
  expect(opened.toPem({ oid })).toBe(String(fixture(file)));
  expect(hex(opened.toDer({ oid }))).toContain(header);
  for (const form of [
    opened.toDer({ oid }),
    opened.toText(),
    certificateOf(opened.toDer({ oid })),
  ]) {
    expect((await merkle.parsePublicKey(form)).toText()).toBe(opened.toText());
  }
});

test('the OID tells XMSS from XMSS^MT, which share their numbers', async () => {
  for (const params of standardSets) {
    const attempts = Array.from({ length: 0x39 }, (_, number) => {
      const bytes = new Uint8Array(params.endsWith('256') ? 68 : 52).fill(number, 3, 4);
      return merkle.importPublicKey(params as never, bytes);
    });
    const imported = await Promise.any(attempts);
    for (const oid of ['rfc9802', 'legacy'] as const) {
      expect((await merkle.parsePublicKey(imported.toPem({ oid }))).params).toBe(params);
    }
  }
});

test.for([
  ['CRLF and a BOM', utf8(`\ufeff${pem.replaceAll('\n', '\r\n')}`)],
  ['one line', pem.replaceAll('\n', '')],
  [
    'narrow, indented lines',
    pem.replace(/^[^-].*$/gm, (line) => line.replace(/.{1,10}/g, '  $&\n')),
  ],
  ['text around it', `0. Our key (see #releases):\n${pem}Thanks`],
] as const)('PEM with %s is the same key', async ([, text]) => {
  expect((await merkle.parsePublicKey(text)).toPem()).toBe(pem);
});

const { privateKey, publicKey } = generateKeyPairSync('ed25519');
const encrypted = { cipher: 'aes-128-cbc', passphrase: 'secret' };
test.for([
  ['a private key in PEM', privateKey.export({ type: 'pkcs8', format: 'pem' }), /a private key/],
  ['a private key in DER', privateKey.export({ type: 'pkcs8', format: 'der' }), /a private key/],
  [
    'an encrypted one',
    privateKey.export({ type: 'pkcs8', format: 'der', ...encrypted }),
    /a private key/,
  ],
  ["a signer's state", fixture('mss-bds-state.bin'), /a private key/],
  [
    'another algorithm',
    publicKey.export({ type: 'spki', format: 'pem' }),
    /another algorithm, Ed25519/,
  ],
  ['a set that is left out', key.toDer().with(20, 4), /XMSS-SHA2_10_512/],
  ['an unknown set', key.toDer().with(20, 99), /number 0x63/],
  ['two keys', pem + pem, /several/],
  ['cut armour', pem.slice(0, -30), /cut or damaged/],
  ['bytes after the DER', Uint8Array.of(...key.toDer(), 0), /damaged/],
  ['deep nesting', unhex(`${'3080'.repeat(200_000)}00`), /damaged/],
] as const)('%s is refused by name', async ([, file, cause]) => {
  await expect(merkle.parsePublicKey(file)).rejects.toThrow(failure('INVALID_ENCODING', cause));
});

test('keys that RFC 9802 has no OID for are refused by name', async () => {
  const { signer } = await tinyKey();
  expect(() => signer.publicKey.toPem()).toThrow(failure('INVALID_ARGUMENT', /got MSS/));
  expect(() => key.toPem({ oid: 'old' as never })).toThrow(failure('INVALID_ARGUMENT', /legacy/));
});

test('changed files are refused, or give a key', async () => {
  const seeds = [pem, key.toText(), key.toDer(), certificateOf(key.toDer())];
  const { accepted } = await fuzz({ seeds, parse: (file) => merkle.parsePublicKey(file) }, 2000);
  expect(accepted).toBeGreaterThan(0);
});

for (const name of ['hss', 'xmss', 'xmssmt']) {
  describeVectors(`public/rfc9802/${name}_cert.pem`, (text) => {
    test('the certificate verifies under its own key', async () => {
      const own = await merkle.parsePublicKey(text);
      const [signed, , bits] = fromBER(new X509Certificate(text).raw).result.valueBlock.value;
      const [message, signature] = [signed.valueBeforeDecodeView, bits.valueBlock.valueHexView];
      expect([own.verify(message, signature), own.verify(flipBit(message), signature)]).toEqual([
        true,
        false,
      ]);
    });
  });
}
