import { expect, test } from 'vitest';
import { chapters } from '../../web/shell/chapters.js';
import { enter, figure, openLab, settle, stat } from './support/lab.js';

test('a field takes each written form, and bad input leaves the last good figure', async () => {
  const page = await openLab('macs?nonce=-1');
  const flow = figure(page, 'A message through MAC611');
  const field = (name: string) => flow.getByRole('textbox', { name, exact: true });
  const message = async (name: string) =>
    page.locator(`[id="${await field(name).getAttribute('aria-describedby')}"]`).textContent();
  const tagAfter = (name: string, text: string) =>
    enter(flow, name, text).then(() => stat(flow, 'Tag'));

  expect(await message('Nonce')).toBe('Expected a number from 0 to 2^52.');
  const initial = await stat(flow, 'Tag');
  expect(await tagAfter('Nonce', '1')).toBe(initial);
  expect(await tagAfter('Key', '00 01 02 03 04 05 06 07 08 09 0A 0B 0C 0D 0E 0F')).toBe(initial);
  const million = await tagAfter('Nonce', '1e6');
  expect(million).not.toBe(initial);
  expect(await tagAfter('Nonce', '1,000,000')).toBe(million);

  for (const [name, text, problem] of [
    ['Nonce', '1,5', 'comma separates thousands'],
    ['Nonce', '2^64', 'from 0 to 2^52'],
    ['Key', '0001', 'Expected 16 bytes, but found 2'],
    ['Message', 'x'.repeat(129), 'at most 128 bytes'],
  ]) {
    expect(await tagAfter(name, text)).toBe(million);
    expect(await message(name)).toContain(problem);
    expect(await field(name).getAttribute('aria-invalid')).toBe('true');
  }
  await expect.poll(() => new URL(page.url()).hash).toBe('#/macs?nonce=1000000');
  expect(await flow.locator('.stale-notice').textContent()).toContain('stale');

  const heading = page.locator('.heading', { hasText: 'Flip a bit' });
  await heading.getByRole('button').click();
  await expect.poll(() => new URL(page.url()).hash).toBe('#/macs?nonce=1000000&at=flip-a-bit');
  const link = page.url();
  await page.goto('about:blank');
  await page.goto(link);
  expect(await stat(flow, 'Tag')).toBe(million);
  expect(Math.abs((await heading.boundingBox()).y)).toBeLessThan(50);
});

test('the keyboard alone reaches a chapter, drives its figure and reads a chart', async () => {
  const page = await openLab('<b>lost');
  expect(await page.locator('h1').textContent()).toBe('No such chapter');
  expect(await page.locator('main b').count()).toBe(0);
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
    await settle(page);
  };

  await page.getByRole('link', { name: 'Refresh' }).press('Enter');
  // The choice of call; then refresh, Play, Back, Step and the scrubber.
  await page.getByRole('radio', { name: 'Tag', exact: true }).focus();
  await press('ArrowRight');
  await press('Tab', 'Space', 'Tab', 'Tab', 'Tab', 'Enter', 'Tab', 'ArrowRight');
  expect(await page.locator('.narration.tall').textContent()).toContain('no R is drawn');
  await expect.poll(() => new URL(page.url()).hash).toBe('#/refresh?scheme=kem&refresh=off&step=2');

  const readout = page.getByRole('group', { name: 'Values of Current bits against calls' });
  await readout.focus();
  await press('ArrowRight', 'ArrowRight', 'ArrowRight');
  expect(await readout.locator('dd').allTextContents()).toEqual(['2', '16', '32']);

  const background = () =>
    page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  const light = await background();
  await page.getByRole('button', { name: 'Use the dark theme' }).press('Enter');
  expect(await background()).not.toBe(light);

  await page.goBack();
  await settle(page);
  expect(await page.locator('h1').textContent()).toBe('No such chapter');
  await page.getByRole('link', { name: 'start from the beginning' }).press('Enter');
  await settle(page);
  expect(await page.locator('main a.card').count()).toBe(chapters.length);
});

test('a setting that is still to be written to the URL does not undo a move to another page', async () => {
  const page = await openLab('macs');
  await page.getByRole('textbox', { name: 'Nonce', exact: true }).evaluate((field) => {
    Object.assign(field, { value: '7' }).dispatchEvent(new Event('input', { bubbles: true }));
    location.hash = '#/bounds';
    // A click makes the write happen at once, before the browser has announced the move.
    document.body.click();
  });
  await settle(page);
  expect(new URL(page.url()).hash).toBe('#/bounds');
  expect(await page.title()).not.toContain(chapters.find(({ id }) => id === 'macs').title);
});
