import { expect, test } from 'vitest';
import { go } from './support/course.js';
import { download, enter, figure, openLab, row, settle } from './support/lab.js';

test('the curves and the calculator follow the bounds', async () => {
  const page = await openLab('bounds?bytes=16&rate=1e6');
  const curves = figure(page, 'Seven MACs, as one key ages');
  const calculator = figure(page, 'When to rekey');
  const lifetime = (mac: string) => row(calculator, mac);
  const plotted = async (mac: string, log2Queries: number) => {
    await settle(page);
    const rows = (await download(page, 'Forgery bounds', 'CSV'))
      .split('\r\n')
      .map((line) => line.split(','));
    return Number(rows.find(([name, x]) => name === `"${mac}"` && Number(x) === log2Queries)?.[2]);
  };

  // One block: q^2/2^127 reaches 2^-32 at q = 2^47.5, which a million a second take 6.31 years to send.
  expect(await plotted('CBC-MAC', 40)).toBeCloseTo(-47);
  expect(await lifetime('CBC-MAC')).toEqual(['247.5', '6.31 years']);

  await enter(curves, 'Message length in bytes', '2^14');
  expect(await plotted('CBC-MAC', 40)).toBeCloseTo(-27);
  await enter(calculator, 'Keys', '1,024');
  expect((await lifetime('CBC-MAC'))[0]).toBe('232.5');

  await enter(curves, 'Message length in bytes', 'lots');
  expect(await curves.locator('.problem').textContent()).toContain('Expected a number');
  expect((await lifetime('CBC-MAC'))[0]).toBe('232.5');

  await enter(curves, 'Message length in bytes', '16 KiB');
  await enter(curves, 'Keys', '1');
  await curves.getByLabel('Nonces repeat').check();
  expect(await plotted('MAC611', 10)).toBeCloseTo(-31);
  expect(await lifetime('GMAC')).toEqual(['None', 'One repeated nonce gives the hash key away']);
  await curves.getByLabel('As printed').check();
  expect(await plotted('MAC611', 10)).toBeCloseTo(-41);
  await expect.poll(() => page.url()).toContain('bytes=16384&rate=1e6&repeat=on&printed=on');

  await go(page, 'bounds?bytes=1024&attempts=2^18');
  expect((await lifetime('MAC611'))[0]).toBe('None');

  // 9 * 2^80 * 2^(2L) / 2^253.2 stays below 2^-32 up to L = 69.
  await go(page, 'bounds?calls=2^40');
  const leakage = figure(page, 'What each leaked bit costs');
  expect(await leakage.getByRole('row', { name: 'min-entropy' }).textContent()).toContain(
    '69 bits',
  );
  expect(await leakage.locator('svg').textContent()).toContain('Real level: 100 bits');
});

test('with many keys, the curve, the table and the worked line give one answer', async () => {
  const page = await openLab('bounds?bytes=1024&keys=1e6&scheme=elimac');
  const calculator = figure(page, 'When to rekey');
  expect(await row(calculator, 'Chaskey')).toEqual(['230.9', '22.8 days']);
  expect(await calculator.locator('.narration').textContent()).toMatch(
    /64 blocks of 16 bytes.*1,000,000 keys.*230.9 messages.*22.8 days/,
  );
  const curve = await download(page, 'Forgery bounds', 'CSV');
  const odds = (power: number) => Number(curve.match(`"Chaskey",${power},(.*)`)[1]);
  expect([odds(30) < -32, odds(31) > -32]).toEqual([true, true]);

  // EliMAC's printed bound is 0 at the first message.
  const readout = page.getByRole('group', { name: 'Values of Printed and corrected' });
  await readout.press('ArrowRight');
  expect(await readout.locator('dd').last().textContent()).toBe('0');
});
