import { elimac, lightmac, mac611 } from 'cofferdam/mac';
import { expect, test } from 'vitest';
import { hex } from '../../web/lib/format.js';
import { seededRandom } from '../../web/lib/random.js';
import { download, enter, figure, openLab, settle, stat } from './support/lab.js';

const keys = Uint8Array.from({ length: 32 }, (_, i) => i);
const digits = (text: string) => text.replaceAll(' ', '');

test('a typed message is followed through each MAC', async () => {
  const page = await openLab('macs');
  const small = figure(page, 'A message through MAC611');
  const told = (title: string) => figure(page, title).locator('.narration').textContent();
  // 12·10³ + 45·10² + 7·10 = 16,570 = 164·101 + 6. The forger's words differ by h(h − 20)(h − 57).
  expect(await told('A hash modulo 101')).toContain('The hash is 6.');
  expect(await told('Two messages, under every secret')).toContain('h = 0, 20 and 57');

  const typed = '<b>Grüße</b> from meter 4471, all is well today';
  const message = new TextEncoder().encode(typed);
  expect(message).toHaveLength(49);
  await enter(small, 'Message', typed);
  await enter(small, 'Nonce', '2^32');
  const key = await mac611.importKey(keys.subarray(0, 16));
  expect(digits(await stat(small, 'Tag'))).toBe(hex(key.tag(message, { nonce: 2n ** 32n })));
  expect(await stat(small, 'Multiplications')).toBe('8');

  // The values on show obey the formula beside them.
  const shown = await small.locator('h3 code, .words code').allTextContents();
  const [h, ...pairs] = shown.map((text) => BigInt(`0x${text}`));
  expect(pairs).toHaveLength(16);
  for (let i = 0; i < pairs.length; i += 2) {
    expect(pairs[i + 1]).toBe((((pairs[i - 1] ?? 0n) + pairs[i]) * h) % (2n ** 61n - 1n));
  }

  const lane = (name: string) => page.locator(`[data-mac=${name}]`);
  for (const [name, mac, rounds] of [
    ['LightMAC', lightmac, 4 * 10 + 10],
    ['EliMAC', elimac, 3 * 11 + 10],
  ] as const) {
    expect(await stat(lane(name), 'AES rounds')).toBe(String(rounds));
    expect(digits(await lane(name).locator('.hex').last().textContent())).toBe(
      hex((await mac.importKey(keys)).tag(message)),
    );
  }
  await page.getByRole('checkbox', { name: 'Precompute' }).check();
  expect(await stat(lane('EliMAC'), 'AES rounds')).toBe(String(3 * 4 + 10));
  expect(await download(page, 'AES rounds against length', 'CSV')).toContain('"LightMAC",384,330');

  // Bit 79 is in the second word: the first sum is untouched, and every later one is scrambled.
  const sums = await figure(page, 'One flipped bit')
    .locator('td:last-child small')
    .allTextContents();
  expect(parseInt(sums[0])).toBe(0);
  expect(Math.min(...sums.slice(1).map((text) => parseInt(text)))).toBeGreaterThan(15);
});

test('a file is tagged and verified, and the race can be cancelled and run', async () => {
  const page = await openLab('macs?mac=elimac');
  const files = figure(page, 'Tag and verify a file');
  const buffer = Buffer.alloc(2 ** 22 + 5, seededRandom(1).bytes(1021));
  const name = '<img src=x onerror=alert(1)>.bin';
  const choose = () =>
    files.getByLabel('File', { exact: true }).setInputFiles({ name, mimeType: '', buffer });
  const verdict = () => settle(page).then(() => files.locator('.narration').textContent());
  await choose();
  const tag = hex((await elimac.importKey(keys)).tag(buffer));
  expect(digits(await stat(files, 'Tag of the file'))).toBe(tag);
  expect(await files.locator('.drop').textContent()).toContain(name);

  await enter(files, 'Tag to verify', tag.toUpperCase().replace(/../g, '$& '));
  expect(await verdict()).toContain('Accepted');
  buffer[2 ** 22] ^= 1;
  await choose();
  expect(await verdict()).toContain('Rejected');
  await enter(files, 'Tag to verify', tag.slice(0, 16));
  expect(await verdict()).toContain('tags have 16 bytes, and that one has 8');

  const race = figure(page, 'A race on this browser');
  await race.getByRole('button', { name: 'Start the race' }).click();
  await race.getByRole('button', { name: 'Cancel' }).click();
  expect(await race.getByRole('status').textContent()).toContain('Cancelled');
  await race.getByRole('button', { name: 'Run again' }).click();
  await settle(page);
  const speeds = await race.getByRole('cell').allTextContents();
  expect(speeds.filter((speed) => Number(speed.replace(',', '')) > 0)).toHaveLength(8 * 6);
  expect(await race.locator('table').textContent()).toMatch(/Poly1305.*GMAC.*CBC-MAC/);
});
