import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sbox, weight } from '../../web/lib/aes.js';
import { correlation, sampleOf, scoreGuesses, tTest } from '../../web/power/analysis.js';
import { aes, comparisons } from '../../web/power/recording.js';
import { enter, figure, openLab, stat } from './support/lab.js';

test('the statistics give answers that were worked out separately', () => {
  expect(correlation([1, 2, 3, 4], [2, 1, 4, 3])).toBeCloseTo(0.6);
  expect(correlation([1, 2, 3], [5, 5, 5])).toBe(0);
  // Means 2 and 6, and variances 1 and 4: t = -4 / sqrt(1/3 + 4/3).
  const sets = [
    [1, 2, 3],
    [4, 6, 8],
  ].map((set) => set.map((value) => Float32Array.of(value)));
  expect(tTest(sets[0], sets[1])[0]).toBeCloseTo(-4 / Math.sqrt(5 / 3));
});

test('the recording holds AES’s S-box outputs, which masks hide even without noise', () => {
  aes.key.forEach((key, byte) => {
    const at = sampleOf(byte);
    expect(aes.traces.map((trace) => trace[at])).toEqual(
      aes.inputs.map((input) => weight(sbox[input[byte] ^ key])),
    );
  });
  const masked = scoreGuesses({ masked: true, traces: aes.traces.length, noise: 0, seed: 1 });
  expect(Math.max(...masked.flat())).toBeLessThan(0.35);
  expect(new Set(comparisons.constantTime).size).toBe(1);
  expect(new Set(comparisons.earlyExit).size).toBe(8);
});

test('a student reads the key from the traces, until noise or masks stop it', async () => {
  const page = await openLab('power?value=3');
  const register = figure(page, 'One byte in a register');
  await register.getByRole('button', { name: 'Bit 7' }).click();
  expect([
    await stat(register, 'Hamming weight'),
    await stat(register, 'Bytes of that weight'),
  ]).toEqual(['3', '56 of 256']);

  const [plain, masked] = ['All 256 guesses', 'The same attack on masked firmware'].map((title) =>
    figure(page, title),
  );
  expect(await stat(plain, 'Bytes found')).toBe('16 of 16');
  expect(await plain.locator('.hex').textContent()).toBe('2b7e1516 28aed2a6 abf71588 09cf4f3c');
  expect(parseInt(await stat(masked, 'Bytes found'))).toBeLessThan(2);
  expect(await figure(page, 'Does it leak?').locator('.verdict').allTextContents()).toEqual([
    expect.stringContaining('It leaks'),
    'No leak found.',
  ]);
  await enter(plain, 'Noise, σ', '10');
  expect(parseInt(await stat(plain, 'Bytes found'))).toBeLessThan(4);

  const one = figure(page, 'Testing one guess');
  await enter(one, 'Noise, σ', '0');
  await enter(one, 'Guess at byte 0 of the key', '0x2b');
  expect(await one.locator('.narration strong').textContent()).toBe('1.00');

  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download traces.npy' }).click(),
  ]);
  const bytes = readFileSync(await file.path());
  const start = 10 + bytes.readUInt16LE(8);
  expect(bytes.toString('latin1', 0, start)).toMatch(
    new RegExp(`^\\x93NUMPY.*'<f4'.*\\(320, ${aes.traces[0].length}\\)} +\\n$`),
  );
  const samples = new Float32Array(new Uint8Array(bytes.subarray(start)).buffer);
  expect([...samples]).toEqual(aes.traces.flatMap((trace) => [...trace]));
});
