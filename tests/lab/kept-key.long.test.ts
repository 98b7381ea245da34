import { expect, test } from 'vitest';
import { enter, figure, openLab, row, settle, stat } from './support/lab.js';

const TITLE = 'A real key, kept in this browser';
const click = (within, name: string) => within.getByRole('button', { name, exact: true }).click();
const indices = (within) =>
  settle(within.page()).then(() => within.locator('tbody th').allTextContents());

test('the kept key goes on after a reload, and two tabs agree about it', async () => {
  const page = await openLab('rollback?params=XMSS-SHA2_16_256');
  const kept = figure(page, TITLE);
  await click(kept, 'Generate a key');
  await kept.locator('progress[value]').waitFor();
  await click(kept, 'Cancel');
  await kept.getByRole('radio', { name: '1,024', exact: true }).check();
  await click(kept, 'Run again');
  expect(await stat(kept, 'Signatures left')).toBe('1,024');
  await enter(kept, 'Message to sign', '<b>one</b>');
  await click(kept, 'Sign');
  expect(await row(kept, '0')).toEqual([
    '<b>one</b>',
    expect.stringMatching(/^00000000 /),
    'Accepts',
  ]);

  await enter(kept, 'Message to sign', 'x'.repeat(201));
  await kept.getByRole('textbox').press('Enter');
  expect(await kept.getByRole('button', { name: 'Sign', exact: true }).isDisabled()).toBe(true);
  const publicKey = await kept.locator('.values .hex').textContent();
  const place = await page.evaluate(() => scrollY);
  const reloaded = page.waitForEvent('load');
  await kept.getByRole('button', { name: 'Reload the page' }).dispatchEvent('click');
  await reloaded;
  expect(await stat(kept, 'Next index')).toBe('1');
  expect(await kept.locator('.values .hex').textContent()).toBe(publicKey);
  expect(await page.evaluate(() => scrollY)).toBe(place);
  await click(kept, 'Sign');
  expect(await indices(kept)).toEqual(['1']);

  const second = await page.context().newPage();
  await second.goto(`${page.url()}&figure=a-real-key-kept-in-this-browser`);
  const other = figure(second, TITLE);
  await click(other, 'Delete the key');
  expect(await stat(other, 'Next index')).toBe('2');
  await click(other, 'Delete it for good');
  await kept.getByRole('button', { name: 'Generate a key' }).waitFor();
  await click(other, 'Generate a key');
  await click(kept, 'Sign');
  expect(await indices(kept)).toEqual(['0']);

  // A key that goes without a word, as when the site's data is cleared.
  await second.close();
  await page.evaluate(
    () =>
      new Promise((done) => (indexedDB.deleteDatabase('cofferdam:lab').onsuccess = () => done(0))),
  );
  await click(kept, 'Sign');
  expect(await kept.locator('.narration').textContent()).toContain('nothing was done');
  expect(await kept.locator('.problem, .hex').count()).toBe(0);
});
