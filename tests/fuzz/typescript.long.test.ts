/** Every parser in TypeScript, as it is built. */
import { linesOf, resetCoverage } from './coverage.js';
import assert from 'node:assert';
import childProcess from 'node:child_process';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import readline from 'node:readline';
import { bech32 } from '@scure/base';
import { link } from 'cofferdam/link';
import { merkle } from 'cofferdam/merkle';
import { kem, pairingMac } from 'cofferdam/pairing';
import { encryptedStore } from 'cofferdam/store';
import { expect, onTestFinished, test } from 'vitest';
import { parseStanza } from '../../dist/age/stanza.js';
import { parseIdentity, parseRecipient } from '../../dist/age/text.js';
import { toAddress } from '../../dist/cli/address.js';
import { Client } from '../../dist/cli/age/protocol.js';
import { parseTolerance, readBaseline } from '../../dist/cli/firmware/baseline.js';
import { parseCount, parseExactCount } from '../../dist/cli/options.js';
import { decodeSignature } from '../../dist/cli/signature-file.js';
import { parseTraversal } from '../../dist/cli/traversal.js';
import { readImage } from '../../dist/emulator/image.js';
import { parseKeyFile } from '../../dist/merkle/key-file.js';
import { toScheme } from '../../dist/merkle/params.js';
import { parseParams } from '../../dist/merkle/params-text.js';
import { merkleModule } from '../../dist/merkle/module.js';
import { armour } from '../../dist/merkle/pem.js';
import { decodeRecord, encodeRecord } from '../../dist/merkle/record.js';
import { decodeAnswer, encodeAnswer } from '../../dist/pairing/answer.js';
import { loadCurve } from '../../dist/pairing/module.js';
import { armTool } from '../../scripts/lib/images.js';
import { fromRoot } from '../../scripts/lib/paths.js';
import { byteUnits, parseHex, parseNumber } from '../../web/lib/parse.js';
import { readWork } from '../../web/work/format.js';
import { certificateOf } from '../merkle/certificate.js';
import { temporaryFolder } from '../support/temporary.js';
import { fuzz, reseal, type Parser } from './mutate.js';
import { judge, MILLION, scaled } from './report.js';

interface Target extends Parser {
  /** The functions whose lines count, as `file:name`, and the percentage that must run. */
  code: RegExp;
  floor: number;
  inputs?: number;
  /** Replaces the slow steps around the parser. */
  stubs?: [owner: object, method: string, stub: unknown][];
}

const folder = fromRoot('tests/fixtures');
const fixtures = (pattern: RegExp) =>
  fs
    .readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => pattern.test(file))
    .sort()
    .map((file) => fs.readFileSync(join(folder, file)));
const holding = (bytes: Uint8Array) => ({
  read: async () => ({ revision: 1, bytes: new Uint8Array(bytes) }),
  write: async () => true,
});
const same = (a: Uint8Array, b: Uint8Array) => assert(Buffer.compare(a, b) === 0);

const [merkleCore, pairingCore] = [await merkleModule(), await loadCurve.bn254n()];
const pems = fixtures(/public-key\.pem/);
const keys = await Promise.all(pems.map((pem) => merkle.parsePublicKey(pem)));
const lmsKey = await merkle.importPublicKey('LMS', fixtures(/lms-shake256-public/)[0]);
const [hssKey] = keys;
const keyTexts = [
  ...[...keys, lmsKey].map((key) => key.toText()),
  `# Our key\r\nMSS-MJH_5_160_W2 ${fixtures(/\bmss-public-key/)[0].toString('hex')}`,
  pems[1],
];
const short = fixtures(/xmss-signature/)[0].subarray(0, 60);

const [recipient] = fixtures(/age\/recipient/).map(String);
const identity = String(fixtures(/age\/identity/)[0]).match(/AGE-PLUGIN.*/)[0];
const payloadOf = (text) => bech32.fromWords(bech32.decode(text.trim(), false).words);
/** Text stays as it is, and other bytes get Bech32's prefix and checksum. */
const inBech32 = (prefix: string, bytes: Buffer) =>
  /^age/i.test(bytes.toString('latin1', 0, 3))
    ? String(bytes)
    : bech32.encode(prefix, bech32.toWords(bytes), false);

/** A firmware of a few instructions, and what binutils say of it. */
const elfPath = join(temporaryFolder(), 'tiny.elf');
const tiny = ['-mcpu=cortex-m4', '-nostdlib', '-Wl,-n', join(folder, 'emulator/tiny.S')];
armTool('gcc', [...tiny, '-T', join(folder, 'emulator/victim.ld'), '-o', elfPath]);
const elf = fs.readFileSync(elfPath);
const listing = [
  ...armTool('readelf', ['--sections', '--wide', elfPath]).match(/\].* W?AX? .*/g),
  ...armTool('readelf', ['--symbols', '--wide', elfPath]).match(/:.*(FUNC|OBJECT|loop).*/g),
  ...armTool('objdump', ['-d', elfPath]).match(/.*:\t.*/g),
].join('\n');
let file: Buffer;
const readingFile = (read: (path: string) => unknown) => (bytes: Buffer) => {
  file = bytes;
  return read(elfPath);
};

const elfStats = fs.statSync(elfPath);
const fakeElf = (bytes: () => Buffer, listed: () => string): Target['stubs'] => [
  [fs, 'readFileSync', bytes],
  [process, 'env', { PATH: folder }],
  [fs, 'existsSync', () => true],
  [fs, 'statSync', () => elfStats],
  [childProcess, 'execFileSync', listed],
];

const typed = (read: (text: string) => unknown) => (bytes: Buffer) => read(String(bytes));
const isNumber = (value: number) => assert(!Number.isNaN(value), 'NaN was accepted');

const targets: Record<string, Target> = {
  'public keys as text': {
    seeds: keyTexts,
    parse: parseKeyFile,
    code: /key-file:parse(KeyFile|Pem|Line)|pem:(unarmour|fromBase64)/,
    floor: 80,
  },
  'names of parameter sets': {
    seeds: [
      'XMSSMT-SHA2_20/2_256',
      'xmss-shake256_10_192',
      'HSS-SHA2_256_H5_W8_H5_W8',
      'MSS-MJH_5_160_W2',
    ],
    parse: typed((name) => toScheme(parseParams(name))),
    code: /parseParams|merkle\/.*:toScheme|families\/lms:parse/,
    floor: 95,
  },
  'public keys, through the module': {
    seeds: keyTexts,
    parse: (bytes) => merkle.parsePublicKey(bytes),
    code: /withPublicKey|families\/.*:(readKey|whyNoKey)/,
    floor: 90,
    inputs: 20_000,
  },
  'public keys and certificates in DER': {
    seeds: [
      ...keys.map((key) => key.toDer()),
      keys[1].toDer({ oid: 'legacy' }),
      certificateOf(hssKey.toDer()),
    ],
    parse: parseKeyFile,
    code: /spki:(decodeSpki|parse|fieldsOf|subjectKeyOf)|key-file:parseBinary/,
    floor: 95,
  },
  'signature files': {
    seeds: [short, short.toString('base64'), armour('SIGNATURE', short)],
    parse: (bytes) => decodeSignature(bytes) !== bytes || bytes.equals(short),
    code: /decodeSignature|pem:(unarmour|fromBase64)/,
    floor: 95,
  },
  "a signature's levels and index": {
    seeds: fixtures(/(hss-mixed|lms-shake256|xmss)-signature/),
    parse(bytes) {
      const key = [lmsKey, keys[1]].find((each) => each.signatureLength === bytes.length) ?? hssKey;
      assert(key.indexOf(bytes) >= 0n);
    },
    code: /public-key:(indexOf|#indexIn|signatureReader)|lms:indexOf/,
    floor: 85,
  },
  "a signer's records": {
    seeds: fixtures(/merkle\/(move|split|mss.*state|lms.*state)/),
    parse: (bytes) =>
      same(encodeRecord(merkleCore, decodeRecord(merkleCore, reseal(bytes))), bytes),
    code: /record:(decode|checkedLength|rangeFits|holdsBody)|format:checkHeader/,
    floor: 95,
  },
  "a second half's answers": {
    seeds: fixtures(/answer\.bin/),
    parse: (bytes) =>
      same(encodeAnswer(pairingCore, decodeAnswer(pairingCore, reseal(bytes))), bytes),
    code: /decodeAnswer|toEnvelope|format:checkHeader/,
    floor: 90,
  },
  'pairing keys, through the module': {
    seeds: fixtures(/bn254n-(verifier|public-key)/),
    parse: async (bytes) => {
      const isPublic = reseal(bytes).length > 200;
      const key = await (isPublic ? kem.importPublicKey(bytes) : pairingMac.importVerifier(bytes));
      same(key.export(), bytes);
    },
    code: /importContext|curveOf|parametersOf/,
    floor: 95,
    inputs: 20_000,
  },
  "a link's states, through the module": {
    seeds: fixtures(/link.*state/),
    parse: async (bytes) => (await link.open({ store: holding(reseal(bytes)) })).destroy(),
    code: /end:checkState|format:checkHeader/,
    floor: 95,
    inputs: 20_000,
  },
  'encrypted states': {
    seeds: fixtures(/encrypted-1/),
    parse: ((store) => readingFile(() => store.read()))(
      encryptedStore({ ...holding(elf), read: () => holding(file).read() }, { passphrase: 'any' }),
    ),
    stubs: [
      [crypto.subtle, 'deriveKey', async ({ iterations }) => assert(iterations <= 5_000_000)],
      [crypto.subtle, 'decrypt', async () => new ArrayBuffer(0)],
    ],
    code: /encrypted:(headerOf|iterationsIn|cipherOf)|format:checkHeader/,
    floor: 95,
  },
  'age identities': {
    seeds: [identity, payloadOf(identity)],
    parse: (bytes) => parseIdentity(inBech32('age-plugin-cofferdam-', bytes)),
    code: /age\/text:(decode|parseIdentity)/,
    floor: 95,
  },
  'age recipients': {
    seeds: [recipient, fixtures(/bn254n-public-key/)[0]],
    parse: (bytes) =>
      parseRecipient(inBech32('age1cofferdam', bytes[0] === 67 ? reseal(bytes) : bytes)),
    code: /age\/text:(decode|parseRecipient)/,
    floor: 95,
    inputs: 5000,
  },
  'age stanzas': {
    seeds: [`cofferdam AAAAAA ${'Ab+/'.repeat(8)}\n${'b'.repeat(32)}`],
    parse(bytes) {
      const [line, body = ''] = String(bytes).split('\n');
      return parseStanza({ args: line.split(' '), body: Buffer.from(body) }) !== undefined;
    },
    code: /stanza:(parseStanza|decodeArgument)/,
    floor: 95,
  },
  "age's commands to a plugin": {
    seeds: ['-> wrap-file-key 0\nAAAA\n-> done\n\n', `-> done\n${'A'.repeat(64)}\n\n`],
    parse: typed((text) => new Client(text as never, undefined).commands()),
    stubs: [
      [
        readline,
        'createInterface',
        ({ input }) => ({ [Symbol.asyncIterator]: () => input.split('\n').values() }),
      ],
    ],
    code: /protocol:(commands|#read|#line)/,
    floor: 95,
  },
  'ELF headers': {
    seeds: [elf],
    // A header that passes gets as far as the symbols, of which the stub lists none.
    parse: readingFile((path) => {
      try {
        readImage(path);
      } catch (error) {
        if (!error.message.includes('no symbols')) throw error;
      }
    }),
    stubs: fakeElf(
      () => file,
      () => '',
    ),
    code: /image:readArmElf/,
    floor: 90,
  },
  "binutils' listings": {
    seeds: [listing],
    parse: readingFile(readImage),
    stubs: fakeElf(
      () => elf,
      () => String(file),
    ),
    code: /image:read(Image|Sections|Symbols)|program:Program|instruction:(decode|results|wordsIn)/,
    floor: 90,
    inputs: 20_000,
  },
  'ELF files, through binutils': {
    seeds: [elf],
    parse(bytes) {
      fs.writeFileSync(elfPath, bytes);
      readImage(elfPath);
    },
    code: /image:read|binutils:binutil/,
    floor: 90,
    inputs: 500,
  },
  'baselines of cycles': {
    seeds: ['{"cpu":"m4","calls":[{"name":"f","cycles":120},{"name":"g","cycles":7}]}'],
    parse: readingFile((path) => readBaseline(path, 'm4')),
    stubs: [[fs, 'readFileSync', () => String(file)]],
    code: /readBaseline/,
    floor: 95,
  },
  "a key's address": {
    seeds: ['postgres://me:secret@host/keys?ssl=1#first%20key', 'keys/release', 'env:PATH'],
    parse: typed(toAddress),
    code: /cli\/address:/,
    floor: 90,
  },
  "the command's options": {
    seeds: [
      '0 2_500k',
      '0 2^21',
      '1 0x10',
      '1 2^10',
      '2 1.5%',
      '2 20cycles',
      '3 bds:4',
      '3 banded:4,8',
    ],
    parse(bytes) {
      const count = (read) => (text) => read('--count', text);
      const readers = [count(parseCount), count(parseExactCount), parseTolerance, parseTraversal];
      return readers[bytes[0] & 3](bytes.toString('utf8', 2));
    },
    code: /cli\/.*:parse(Count|ExactCount|Tolerance|Traversal)/,
    floor: 90,
  },
  "the lab's work files": {
    seeds: fixtures(/work-v1/).map((bytes) => JSON.stringify(JSON.parse(String(bytes)))),
    parse: (bytes) => readWork({ size: bytes.length, text: async () => String(bytes) } as Blob),
    code: /work\/format:(readWork|parseJson|toEntries|is)/,
    floor: 85,
  },
  "the lab's numbers and hex": {
    seeds: ['1,000.5 KiB', '2^-32', '2⁻³²', '1 in 1e3', '0x3c', '5 kB', '#0x1f, 0x20 ab:cd'],
    parse: typed((text) =>
      text[0] === '#' ? parseHex(text.slice(1)) : isNumber(parseNumber(text, byteUnits)),
    ),
    code: /lib\/parse:[a-z]/,
    floor: 90,
  },
};

/** Vitest's own spies would remember each of a million calls. */
function replace(owner: object, method: string, stub: unknown) {
  const real = owner[method];
  const put = (value: unknown) => {
    owner[method] = value;
    syncBuiltinESMExports();
  };
  put(stub);
  onTestFinished(() => put(real));
}

test.each(Object.entries(targets))('%s', async (name, target) => {
  const { code, floor, inputs = MILLION, stubs = [] } = target;
  for (const stub of stubs) replace(...stub);
  await resetCoverage();
  const counts = await fuzz(target, scaled(inputs));
  judge(name, { ...counts, ...(await linesOf(code)) }, scaled(inputs), floor);
});

test('a fault planted behind a checksum is found', async () => {
  const trustsItsLength = (bytes: Buffer) => {
    const { result } = decodeAnswer(pairingCore, reseal(bytes));
    return result.length;
  };
  const finding = fuzz({ seeds: fixtures(/answer\.bin/), parse: trustsItsLength }, MILLION);
  await expect(finding).rejects.toThrow(/^TypeError.*for input \d+/);
});
