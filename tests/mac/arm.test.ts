/** The Cortex-M back ends of AES and the MACs, at every short length and every alignment. */
import { cpus, runImages, type Cpu } from 'cofferdam/emulator';
import { expect, test } from 'vitest';
import { input, Reader, sized } from '../../renode/measure/bytes.js';
import { buildImages } from '../../scripts/lib/images.js';
import { aesRounds, roundKeys } from '../models/aes.js';
import { models } from '../models/macs.js';
import { hex, seededBytes, unhex } from '../support/bytes.js';
import { describeVectors, patternBytes } from '../support/vectors.js';

const range = (count: number) => [...Array(count).keys()];

async function expectOutputs(image: string, cases: { sent: Uint8Array; expected: string }[]) {
  expect(cases.length).toBeGreaterThan(0);
  const sent = Buffer.concat(cases.map((each) => each.sent));
  const job = (cpu: Cpu) => ({ cpu, elf: buildImages(cpu, [image])[0], input: sent });
  for (const [i, { output }] of (await runImages(cpus.map(job))).entries()) {
    const reader = new Reader(output);
    // A vector may give only the start of its tag.
    const got = cases.map(({ expected }) => hex(reader.sized()).slice(0, expected.length));
    expect(got, cpus[i]).toEqual(cases.map(({ expected }) => expected));
  }
}

const macCase = (name: string, key: Uint8Array, offset: number, message: Uint8Array) =>
  input(Buffer.from(name.padEnd(12, '\0')), key, offset, sized(message));

test('AES gives the model at each count of rounds and blocks, and writes no further', async () => {
  const cases = range(10 * 6 * 4).map((n) => {
    const [rounds, count, offset] = [1 + (n % 10), Math.floor(n / 10) % 6, Math.floor(n / 60)];
    const key = seededBytes(n, 16);
    const blocks = range(count).map((i) => seededBytes(1000 * i + n + 500, 16));
    const encrypted = blocks.map((block) => hex(aesRounds(roundKeys(key), block, rounds)));
    const sent = input(offset, key, rounds, sized(input(...blocks)));
    return { sent, expected: encrypted.join('') + 'aa'.repeat(16) };
  });
  await expectOutputs('any_aes', cases);
});

test('the MACs give their models at every length up to 300', async () => {
  const cases = Object.keys(models).flatMap((name) =>
    range(301).map((length) => {
      const key = seededBytes(length, name === 'chaskey' ? 16 : 32);
      const message = seededBytes(length + 1, length);
      const offset = (length + (length >> 4)) % 4;
      return {
        sent: macCase(name, key, offset, message),
        expected: hex(models[name](key, message)),
      };
    }),
  );
  await expectOutputs('any_mac', cases);
});

for (const name of Object.keys(models)) {
  describeVectors(`${name}.json`, ({ vectors }) => {
    test('those that fit in RAM pass on both cores', async () => {
      const cases = vectors
        .filter(({ len }) => len < 140_000)
        .map(({ key, pattern, len, tag }, i) => ({
          sent: macCase(name, unhex(key), i % 4, patternBytes(pattern, len)),
          expected: tag,
        }));
      await expectOutputs('any_mac', cases);
    });
  });
}
