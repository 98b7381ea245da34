import { expect, test } from 'vitest';
import { log2Work } from '../../web/rollback/winternitz.js';
import { download, enter, figure, openLab, row, settle, stat } from './support/lab.js';

test('a real key goes on after a reload, and a reused leaf is forged', async () => {
  const page = await openLab('rollback?params=XMSS-SHA2_16_256');
  const click = (name: string) => page.getByRole('button', { name, exact: true }).click();

  const kept = figure(page, 'A real key, kept in this browser');
  await click('Generate a key');
  await kept.locator('progress[value]').waitFor();
  await click('Cancel');
  await kept.getByRole('radio', { name: '1,024', exact: true }).check();
  await click('Generate a key');
  expect(await stat(kept, 'Signatures left')).toBe('1,024');
  await enter(kept, 'Message to sign', '<b>one</b>');
  await click('Sign');
  expect(await row(kept, '0')).toEqual([
    '<b>one</b>',
    expect.stringMatching(/^00000000 /),
    'Accepts',
  ]);
  const publicKey = await kept.locator('.values .hex').textContent();

  await expect.poll(() => page.url()).not.toContain('params');
  await page.reload();
  expect(await stat(kept, 'Next index')).toBe('1');
  expect(await kept.locator('.values .hex').textContent()).toBe(publicKey);
  await click('Sign');
  expect(await row(kept, '1')).toEqual([
    '<b>one</b>',
    expect.stringMatching(/^00000001 /),
    'Accepts',
  ]);
  await click('Delete the key');
  await kept.getByRole('button', { name: 'Generate a key' }).waitFor();

  const reuse = figure(page, 'Restore, sign, forge');
  expect(await stat(reuse, 'Attempts needed, on average')).toBe('2256');
  await click('Forge');
  await reuse.getByText('Attempts so far').waitFor();
  await click('Cancel');

  for (let restores = 0; restores < 7; restores++) await click('Restore the backup and sign again');
  await settle(page);
  expect(await reuse.locator('.narration').textContent()).toMatch(
    /After 7 restores.*with leaf 0 again/,
  );
  await click('Forge');
  expect(await stat(reuse, 'The real verifier')).toBe('Accepts the forgery');
  const chains = (await download(page, 'Chains after reuse', 'CSV'))
    .trim()
    .split('\r\n')
    .slice(1)
    .map((line) => line.split(',').map(Number));
  expect(chains.filter(([, lowest, needed]) => needed >= lowest)).toHaveLength(67);
  const works = (await download(page, 'Work to forge', 'CSV'))
    .split('\r\n')
    .map((line) => Number(line.split(',')[2]));
  expect(works[8]).toBeCloseTo(log2Work(chains.map(([, lowest]) => lowest)));
  expect(works[8]).toBeLessThan(16);
});
