/** Where a page opens, and what it says about its address. */
import { expect, test } from 'vitest';
import { exerciseOf, predict } from './support/course.js';
import { figure, openLab, settle, site } from './support/lab.js';

const scrolled = (page) => settle(page).then(() => page.evaluate(() => Math.round(scrollY)));
const topOf = async (locator) => Math.round((await locator.boundingBox()).y);

test('a reload and the Back button return to the reader’s place, in the reader’s theme', async () => {
  const page = await openLab('bounds');
  await page.getByRole('button', { name: 'Use the dark theme' }).click();
  await page.evaluate(() => scrollTo(0, 300));
  await settle(page);
  await page.reload();
  expect(await scrolled(page)).toBe(300);
  expect(await page.locator('html').getAttribute('data-theme')).toBe('dark');

  await page.evaluate(() => scrollTo(0, 4000));
  await settle(page);
  await page.evaluate(() => (location.hash = '#/glossary'));
  await page.getByRole('heading', { name: 'Glossary' }).waitFor();
  expect(await scrolled(page)).toBe(0);
  await page.goBack();
  await figure(page, 'When to rekey').waitFor();
  expect(await scrolled(page)).toBe(4000);

  await figure(page, 'When to rekey').getByRole('textbox', { name: 'Keys' }).fill('7');
  await page.getByRole('link', { name: 'When the device leaks' }).click();
  await settle(page);
  expect(new URL(page.url()).hash).toBe('#/bounds?keys=7&at=when-the-device-leaks');
  expect(await topOf(page.locator('[data-at=when-the-device-leaks]'))).toBeLessThan(20);
});

test('a scroll that comes just after a move is not taken for a place on the new page', async () => {
  const page = await openLab('bounds');
  // No place is saved until the page has finished growing.
  await page.waitForFunction(() => dispatchEvent(new Event('scroll')) && sessionStorage.length > 0);
  await page.evaluate(() => {
    location.hash = '#/bounds?at=when-the-device-leaks';
    dispatchEvent(new Event('scroll'));
  });
  await settle(page);
  expect(await topOf(page.locator('[data-at=when-the-device-leaks]'))).toBeLessThan(20);
});

test('an address opens at the figure that it sets, with its mistakes in view', async () => {
  const page = await openLab('bounds?calls=2^40&risc=1&curve=p256&at=');
  expect(await topOf(figure(page, 'What each leaked bit costs'))).toBeLessThan(20);
  const notice = page.getByRole('alert');
  expect(await notice.locator('li').allTextContents()).toEqual([
    'risc=1 This page has no setting named “risc”.',
    'curve=p256 Expected one of bn254n, bls12-381, bn766, but found “p256”.',
    'at= This page has no such section.',
  ]);
  expect(await topOf(notice)).toBeLessThan(page.viewportSize().height - 50);
  await notice.getByRole('button').click();
  expect(await notice.count()).toBe(0);
});

test('a figure can be embedded alone, and a finger opens a term and reads a chart', async () => {
  const page = await openLab('bounds?bytes=64', {
    hasTouch: true,
    viewport: { width: 390, height: 800 },
  });
  await page.getByRole('button', { name: 'advantage', exact: true }).tap();
  const tip = page.getByRole('tooltip');
  expect(await tip.textContent()).toContain('chance that an attacker succeeds');
  const { x, width } = await tip.boundingBox();
  expect([x >= 0, x + width <= 390]).toEqual([true, true]);

  const readout = page.getByRole('group', { name: 'Values of Two bounds' });
  await readout.tap();
  await settle(page);
  expect(await readout.locator('dt').allTextContents()).toContain('MAC611');
  expect(await tip.count()).toBe(0);

  const two = figure(page, 'MAC611 beside Chaskey');
  expect(await two.locator('.line-name').allTextContents()).toEqual(['MAC611', 'Chaskey']);
  await two.getByRole('button', { name: 'Embed' }).tap();
  const code = await two.getByLabel('HTML that shows').inputValue();
  expect(code).toContain(`src="${site}#/bounds?bytes=64&amp;figure=mac611-beside-chaskey"`);
  const body = `<html lang="en"><title>A course</title><link rel="icon" href="icon.svg">${code}`;
  await page.route('**/course.html', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto(`${site}course.html`);
  const frame = page.frameLocator('iframe');
  await frame.locator('.line-name').first().waitFor();
  const [all, one] = await frame.locator('body, figure').allInnerTexts();
  expect(all.trim()).toBe(one.trim());
});

test('on a phone, an exercise that changes its figure shares the screen with it', async () => {
  const page = await openLab('bounds', { viewport: { width: 390, height: 800 } });
  const exercise = exerciseOf(page, 'bounds/length');
  for (const guess of ['1', '2']) await predict(exercise, guess);
  await exercise.getByRole('button', { name: 'Show it in the figure' }).click();
  await settle(page);
  const chart = await page.locator('[data-chart="Chaskey’s bound"]').boundingBox();
  const undo = await exercise.getByRole('button', { name: 'Put my settings back' }).boundingBox();
  expect([chart.y >= 0, chart.y + chart.height < undo.y, undo.y < 780]).toEqual([true, true, true]);
});

test('the manual opens inside the site, with links between its pages', async () => {
  const page = await openLab('manual?page=lab&at=in-class');
  expect(await topOf(page.getByRole('heading', { name: 'In class' }))).toBeLessThan(20);
  await page.locator('main a[href="#/manual?page=teaching"]').first().click();
  await expect.poll(() => page.locator('h1').textContent()).not.toBe('The lab');
  expect(await page.locator('.problem').count()).toBe(0);
});
