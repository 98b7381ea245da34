/** The MAC611 paper's rivals: OpenSSL's MACs of its Table 2, and the binary fields of its Table 1. */
import { readFileSync } from 'node:fs';
import { cpus, type Cpu } from 'cofferdam/emulator';
import { checkSame, filler, input, Reader, sized } from './bytes.js';
import type { Experiment, Trial } from './experiment.js';
import { lengths } from './macs.js';

export type Rival = 'poly1305' | 'gmac' | 'cbc-mac';

/** The builds of Table 2, under its names. Those without a level have OpenSSL's assembly. */
const builds: [Rival, Cpu, string[]][] = [
  ['poly1305', 'm4', ['OpenSSL']],
  ['gmac', 'm4', ['OpenSSL']],
  ['cbc-mac', 'm4', ['OpenSSL -Os', 'OpenSSL -O3']],
  ['poly1305', 'm0plus', ['OpenSSL -Os', 'OpenSSL -O3']],
  ['gmac', 'm0plus', ['OpenSSL -Os', 'OpenSSL -O3']],
  ['cbc-mac', 'm0plus', ['OpenSSL -Os', 'OpenSSL -O3']],
];

export const rivalKey = filler('key', 32);
export const rivalCases = lengths.map((length) => ({
  nonce: filler(`nonce ${length}`, 12),
  message: filler(`message ${length}`, length),
}));

/** The tags of those cases in hex. A test derives them without OpenSSL or our C. */
export function knownTags(): Record<Rival, string[]> {
  const text = readFileSync(new URL('../rivals/tags.json', import.meta.url), 'utf8');
  return JSON.parse(text) as Record<Rival, string[]>;
}

const macExperiments = builds.flatMap(([scheme, cpu, variants]) =>
  variants.map((variant): Experiment => ({
    ...{ cpu, scheme, variant, slow: true },
    image: `${scheme}_${variant.replace('OpenSSL', 'openssl')}`.replace(/ ?-/g, '_'),
    prepare: () => Promise.resolve(macTrial(scheme)),
  })),
);

function macTrial(scheme: Rival): Trial {
  const cases = rivalCases.flatMap(({ nonce, message }) => [nonce, sized(message)]);
  return {
    job: { input: input(rivalKey, ...cases), watch: ['rival_tag'] },
    conclude({ output, calls }) {
      const reader = new Reader(output);
      knownTags()[scheme].forEach((tag, i) => {
        checkSame(`The tag of ${lengths[i]} bytes`, reader.bytes(16), Buffer.from(tag, 'hex'));
      });
      // The key is static data, which is counted apart.
      const row = { operation: 'tag', contextBytes: 0 };
      return { operations: lengths.map((bytes, i) => ({ ...row, bytes, cost: calls[i] })) };
    },
  };
}

const moduli = { 64: (1n << 64n) | 0x1bn, 128: (1n << 128n) | 0x87n };

const fieldExperiments = ([128, 64] as const).flatMap((bits) =>
  [1, 4, 8].flatMap((chunk) =>
    cpus.map((cpu): Experiment => ({
      ...{ cpu, scheme: `gf${bits}`, variant: `${chunk}-bit tables`, slow: true },
      image: `gf${bits}_${chunk}`,
      prepare: () => Promise.resolve(fieldTrial(bits)),
    })),
  ),
);

function fieldTrial(bits: keyof typeof moduli): Trial {
  const [key, message] = [filler('key', bits / 8), filler('message', 896)];
  return {
    job: { input: input(key, sized(message)), watch: ['field_build_tables', 'field_hash_var'] },
    conclude({ output, calls: [tables, hash] }) {
      checkSame('The hash', output, slowHash(bits, key, message));
      return {
        operations: [
          { operation: 'buildTables', bytes: 0, contextBytes: 0, cost: tables },
          { operation: 'hash', bytes: message.length, contextBytes: 0, cost: hash },
        ],
      };
    },
  };
}

/** Horner's rule, with each product taken bit by bit. */
function slowHash(bits: keyof typeof moduli, key: Buffer, message: Buffer): Buffer {
  const toNumber = (bytes: Buffer): bigint =>
    BigInt(`0x${Buffer.from(bytes).reverse().toString('hex')}`);
  const multiplier = toNumber(key);
  let sum = 0n;
  for (let start = 0; start < message.length; start += key.length) {
    const factor = sum ^ toNumber(message.subarray(start, start + key.length));
    sum = 0n;
    for (let bit = BigInt(bits - 1); bit >= 0n; bit--) {
      sum = (sum << 1n) ^ (((factor >> bit) & 1n) * multiplier);
      if (sum >> BigInt(bits)) sum ^= moduli[bits];
    }
  }
  return Buffer.from(sum.toString(16).padStart(bits / 4, '0'), 'hex').reverse();
}

export const rivalExperiments = [...macExperiments, ...fieldExperiments];
