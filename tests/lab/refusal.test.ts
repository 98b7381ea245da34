/** While an entry is refused, nothing that depends on it gives a verdict or acts. */
import { expect, test } from 'vitest';
import { go } from './support/course.js';
import { enter, figure, openLab, row, settle } from './support/lab.js';

async function type(within, label: string, text: string) {
  const field = within.getByRole('textbox', { name: label, exact: true });
  await field.selectText();
  await field.pressSequentially(text);
  await settle(within.page());
}
const notice = (within) => within.locator('.stale-notice').textContent();

test('a number is never taken for its own beginning, and units are read', async () => {
  const page = await openLab('bounds');
  const calculator = figure(page, 'When to rekey');
  const usual = await row(calculator, 'Chaskey');
  await type(calculator, 'Acceptable risk', '1e-40');
  expect(await notice(calculator)).toContain('stale. “1e-40” was refused for Acceptable risk');
  expect(await notice(figure(page, 'MAC611 beside Chaskey'))).toContain('stale');
  expect(await row(calculator, 'Chaskey')).toEqual(usual);
  expect(await calculator.locator('.narration').textContent()).toContain('No verdict');
  await calculator.getByRole('button', { name: 'Undo' }).click();
  expect(await page.locator('.stale').count()).toBe(0);

  await type(calculator, 'Message length in bytes', '64 KiB');
  expect(await row(calculator, 'Chaskey')).toEqual(usual);
  await type(calculator, 'Keys', '10k');
  await expect.poll(() => new URL(page.url()).hash).toBe('#/bounds?keys=10000');

  await go(page, 'refresh');
  const reading = figure(page, 'Read the secret off one trace');
  await type(reading, 'Your reading of k', '520');
  expect(await reading.locator('.narration').textContent()).toContain('No verdict');
});

test('a tag is not “Accepted” while its key, nonce or message is refused', async () => {
  const page = await openLab('macs');
  const [flow, files] = ['A message through MAC611', 'Tag and verify a file'].map((title) =>
    figure(page, title),
  );
  const verdict = () => settle(page).then(() => files.locator('.narration').textContent());
  await files.getByRole('button', { name: 'Use this tag' }).click();
  for (const [label, text] of [
    ['Key', 'zz'],
    ['Nonce', '-1'],
    ['Message', 'x'.repeat(129)],
  ]) {
    expect(await verdict()).toContain('Accepted');
    await enter(flow, label, text);
    expect(await verdict()).toContain('No verdict');
    await files.getByRole('button', { name: 'Undo' }).click();
  }
  expect(await flow.locator('.limit').textContent()).toBe('51 of 128 bytes');
});
