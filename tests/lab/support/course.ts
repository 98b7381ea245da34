/** Drives the challenges and the exercises as a student does. */
import { readFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';
import { settle, site } from './lab.js';

export function modelSolution(id: string) {
  return readFileSync(new URL(`../solutions/${id}.js`, import.meta.url), 'utf8');
}

export async function go(page: Page, route: string) {
  await page.goto(`${site}#/${route}`);
  await settle(page);
}

export function editor(page: Page) {
  return page.getByRole('textbox', { name: 'Your code' });
}

export async function typeCode(page: Page, source: string) {
  await editor(page).focus();
  await page.keyboard.press('ControlOrMeta+a');
  await editor(page).evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, source);
}

/** Checks or runs `source`, or what is in the editor already, and gives what the page then says. */
export async function run(page: Page, source?: string) {
  if (source !== undefined) await typeCode(page, source);
  await page.locator('.workbench button.primary').click();
  const verdict = page.locator('.ending .verdict');
  const message = await verdict.textContent();
  const [output = ''] = await page.getByRole('log').allTextContents();
  return { good: /\bgood\b/.test(await verdict.getAttribute('class')), message, output };
}

/** Makes a prediction, and gives the exercise's reply. */
export async function predict(exercise: Locator, prediction: string) {
  const field = exercise.getByRole('textbox', { name: 'Your prediction' });
  if (await field.count()) await field.fill(prediction);
  else await exercise.getByRole('radio', { name: prediction, exact: true }).check();
  await exercise.getByRole('button', { name: /^Try/ }).click();
  await settle(exercise.page());
  return exercise.locator('form').getByRole('status').first().textContent();
}

export function exerciseOf(page: Page, id: string) {
  return page.locator(`[data-exercise="${id}"]`);
}

/** A hand-in's text, with this code for each challenge. */
export function handIn(name: string, sources: Record<string, string>, rest = {}) {
  const code = Object.fromEntries(Object.entries(sources).map(([id, text]) => [id, { text }]));
  return JSON.stringify({
    format: 'cofferdam-lab-work',
    version: 1,
    name,
    code,
    answers: {},
    ...rest,
  });
}

/** Presses a button, and gives the text of the file that it saves. */
export async function savedBy(page: Page, button: string) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: button }).click(),
  ]);
  return readFileSync(await file.path(), 'utf8');
}
