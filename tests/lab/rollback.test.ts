import { expect, test } from 'vitest';
import { log2Work } from '../../web/rollback/winternitz.js';
import { download, figure, openLab, settle, stat } from './support/lab.js';

test('a checksum stops a forger on one chain, and a reused leaf is forged', async () => {
  const page = await openLab('rollback');
  const click = (name: string) => page.getByRole('button', { name, exact: true }).click();

  const chain = figure(page, 'One chain signs one digit');
  expect(await chain.locator('.verdict').textContent()).toBe('Forged.');
  await chain.getByRole('checkbox').check();
  expect(await chain.locator('.narration').textContent()).toMatch(/No forgery.*step 9.*step 4/);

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
