/** Drives the built lab in Chromium. */
import axe from 'axe-core';
import { readFileSync } from 'node:fs';
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { afterAll, expect, inject, onTestFinished } from 'vitest';
import { launchChromium } from '../../support/browser.js';

export const site = inject('site');

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

/**
 * Opens a route, such as `bounds?bytes=64`, in a fresh profile. The test then fails on any console
 * error, on any request that leaves the site, and on serious axe findings in the page as it ends.
 */
export async function openLab(route: string, options: BrowserContextOptions = {}) {
  const context = await (await (browser ??= launchChromium())).newContext(options);
  const faults: string[] = [];
  context.setDefaultTimeout(60_000);
  context.on('weberror', (event) => faults.push(String(event.error().stack)));
  context.on('console', (message) => {
    if (message.type() === 'error') faults.push(`${message.text()} (${message.location().url})`);
  });
  await context.route(
    (url) => !url.href.startsWith(site),
    (outside) => {
      faults.push(`Request for ${outside.request().url()}`);
      return outside.abort();
    },
  );
  const page = await context.newPage();
  onTestFinished(async () => {
    if (!page.isClosed()) faults.push(...(await seriousFindings(page)));
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(`${site}#/${route}`);
  await settle(page);
  return page;
}

/** The route of the page in that folder of `web/`. */
export function routeOf(folder: string) {
  return folder === 'home' ? '' : folder;
}

/** Runs in the page: waits until nothing is loading or computing, and has stayed so for a few frames. */
export async function waitUntilCalm() {
  for (let calm = 0; calm < 6; calm++) {
    await new Promise(requestAnimationFrame);
    if (!document.querySelector('h1') || document.querySelector('[aria-busy=true]')) calm = 0;
  }
}

export function settle(page: Page) {
  return page.evaluate(waitUntilCalm);
}

async function seriousFindings(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    `axe.run({ resultTypes: ['violations'] })`,
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

export function figure(page: Page, title: string) {
  return page.getByRole('figure', { name: title, exact: true });
}

/** The text of a `Stat`, once the page has settled. */
export async function stat(within: Locator, label: string) {
  await settle(within.page());
  return within.locator(`[data-stat="${label}"] dd`).textContent();
}

/** The cells of the `Table` row with that heading, once the page has settled. */
export async function row(within: Locator, heading: string) {
  await settle(within.page());
  const has = within.page().locator(`th:text-is("${heading}")`);
  return within.locator('tr', { has }).locator('td').allTextContents();
}

/** Types into a `Field` or a `Slider`. */
export async function enter(within: Locator, label: string, text: string) {
  await within.getByRole('textbox', { name: label, exact: true }).fill(text);
  await settle(within.page());
}

/** Downloads a chart, and gives the file's text. */
export async function download(page: Page, chartTitle: string, format: 'SVG' | 'CSV') {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: `Download ${format} of ${chartTitle}`, exact: true }).click(),
  ]);
  return readFileSync(await file.path(), 'utf8');
}

/** The whole values behind the `Fingerprint`s within `selector`. */
export async function fingerprints(within: Locator, selector: string) {
  await settle(within.page());
  return within
    .locator(`${selector} .fingerprint`)
    .evaluateAll((all) => all.map((each) => each.getAttribute('title')));
}
