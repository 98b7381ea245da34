import { expect, onTestFinished, test } from 'vitest';
import { labPages } from '../../scripts/lib/lab-settings.js';
import { launchFirefox } from '../support/browser.js';
import { routeOf, site, waitUntilCalm } from './support/lab.js';

test('Firefox loads every page, and its workers answer', async () => {
  const browser = await launchFirefox();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  for (const name of labPages) {
    await page.goto(`${site}?${name}#/${routeOf(name)}`);
    await page.evaluate(waitUntilCalm);
    expect(
      await page.$$eval('.problem', (all) => all.map((each) => each.textContent)),
      name,
    ).toEqual([]);
    expect(
      await page.$eval(
        'figure',
        (figure) => figure.querySelectorAll('svg, .hex, .machine-code').length,
      ),
      name,
    ).toBeGreaterThan(0);
  }
  expect(errors).toEqual([]);
});
