/** What every page of the lab owes its reader. */
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { labPages, readLabSettings } from '../../scripts/lib/lab-settings.js';
import { fromRoot } from '../../scripts/lib/paths.js';
import { download, openLab, routeOf } from './support/lab.js';

const phone = {
  viewport: { width: 390, height: 800 },
  colorScheme: 'dark',
  reducedMotion: 'reduce',
} as const;

/** What `at` could name in the first release. */
const releasedSections = {
  refresh: [
    'using-a-key-without-touching-it',
    'a-new-split-every-time',
    'now-let-it-leak',
    'the-same-against-firmware',
    'the-refresh-can-leak-too',
  ],
  merkle: [
    'why-the-signer-recomputes',
    'three-ways-through-the-tree',
    'what-a-touch-is-worth-to-an-attacker',
  ],
  bounds: [
    'reading-the-curves',
    'why-mac611-s-line-is-flat',
    'from-a-bound-to-a-calendar',
    'a-printed-bound-can-be-wrong',
    'when-the-device-leaks',
  ],
  macs: [
    'mac611-one-multiplication-for-seven-bytes',
    'elimac-fewer-rounds-of-aes',
    'flip-a-bit',
    'which-is-fastest',
    'try-a-file-of-your-own',
  ],
  rollback: [
    'why-one-signature-is-safe',
    'a-signer-must-remember',
    'now-restore-a-backup',
    'can-the-signer-tell',
  ],
  firmware: [
    'from-instructions-to-seconds',
    'the-multiplier-decides',
    'speed-is-paid-for-in-memory',
    'the-price-of-resisting-leakage',
    'against-real-boards',
  ],
};

describe.each(labPages)('%s', (name) => {
  test('works on a phone, in the dark, from a link whose every setting is wrong', async () => {
    const wrong = (await readLabSettings(name)).filter(
      ({ kind }) => typeof kind.initial !== 'string' || kind.labels,
    );
    const query = wrong.map((setting) => `${setting.name}=<i id=injected>`).join('&');
    const page = await openLab(`${routeOf(name)}?${query}`, phone);

    // The defaults stand in, so the first figure is at work before any click.
    const first = page.getByRole('figure').first();
    expect(await first.locator('svg, .hex, .machine-code').count()).toBeGreaterThan(0);
    expect(await page.locator('.job.failed, #injected').count()).toBe(0);
    expect(await page.locator(':is(.control, .player) .problem').count()).toBeGreaterThanOrEqual(
      wrong.length,
    );

    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    const moving = await page.$$eval(
      'main *',
      (all) =>
        all.filter((each) => parseFloat(getComputedStyle(each).transitionDuration) > 0).length,
    );
    expect(moving).toBe(0);
    expect(await page.locator('.address-problems li').count()).toBe(wrong.length);
    if (name === 'home') return;

    const sections = await page.$$eval('[data-at]', (all) => all.map(({ dataset }) => dataset.at));
    expect(sections).toEqual(expect.arrayContaining(releasedSections[name] ?? []));
    expect(await page.locator('.contents a').count()).toBe(sections.length);
    const manual = await page.$$eval('main a[href*="manual?page="]', (all) =>
      all.map(({ hash }) => hash.split('=')[1]),
    );
    expect(manual.map((each) => [each, existsSync(fromRoot('docs', `${each}.md`))])).toEqual(
      manual.map((each) => [each, true]),
    );
    expect(manual).not.toEqual([]);
    const prose = await page
      .locator('section > p, figcaption p, .small-print li')
      .allTextContents();
    expect(prose.join(' ').match(/\b[a-z]{2,}[A-Z][a-z]+|\b[A-Z]+_[A-Z]+\b/g)).toBeNull();

    expect(await page.locator('.exercise').count()).toBeOneOf([2, 3]);
    expect(await page.locator('.katex').count()).toBeGreaterThan(0);
    expect(await page.locator('.sources cite a').count()).toBeGreaterThan(0);
    const charts = await page.$$eval('[data-chart]', (all) =>
      all.filter((each) => each.checkVisibility()).map((each) => each.getAttribute('data-chart')),
    );
    for (const title of new Set([charts[0], charts.at(-1)].filter(Boolean))) {
      const svg = await download(page, title, 'SVG');
      expect(svg).toMatch(/^<svg xmlns="http:\/\/www.w3.org\/2000\/svg".*<(path|rect)/s);
      expect(svg).not.toContain('var(--');
      expect((await download(page, title, 'CSV')).split('\r\n').length).toBeGreaterThan(2);
    }
  });
});

test.each(labPages.slice(1))('the code that ends %s runs', (name) => {
  const output = execFileSync(process.execPath, [fromRoot('web', name, 'snippet.js')], {
    encoding: 'utf8',
  });
  expect(output.trim()).not.toBe('');
  expect(output).not.toMatch(/undefined|NaN/);
});
