import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fromRoot } from '../../scripts/lib/paths.js';
import { challenges } from '../../web/challenges/list.js';
import { editor, go, modelSolution, run, savedBy, typeCode } from './support/course.js';
import { figure, openLab, row, settle } from './support/lab.js';

test('every model solution passes, and the home page counts them', async () => {
  const page = await openLab('challenges');
  for (const { id } of challenges) {
    await go(page, `challenges/${id}`);
    const { good, message } = await run(page, modelSolution(id));
    expect(good, `${id}: ${message}`).toBe(true);
  }
  // The model rebuilds every leaf once for each of the 8 levels, apart from the first path's 255.
  // BDS makes (H - K) 2^(H-1) - 2^(H-K+1) + 2 right leaves, and the 128 even ones.
  const touches = figure(page, 'Your touches, beside the library’s');
  expect((await row(touches, 'Touches in all')).slice(0, 2)).toEqual(['1,793', '770']);
  expect((await row(touches, 'Most between two signatures'))[1]).toBe('4');
  await go(page, '');
  expect(await page.locator('.progress').textContent()).toContain(
    `passed ${challenges.length} of ${challenges.length}`,
  );

  await go(page, 'challenges/forge');
  await typeCode(page, '// broken');
  await go(page, 'challenges');
  await savedBy(page, 'Export my work');
  await page.getByText('changed since it passed: forge.').waitFor();
});

test('the built site holds no model solution', () => {
  const folder = fromRoot('site', 'assets');
  const built = readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`, 'latin1'));
  const isBuilt = (text: string) => built.some((file) => file.includes(text));
  expect(isBuilt('function readScalar(trace)')).toBe(true);
  for (const { id } of challenges) {
    const lines = modelSolution(id).split('\n');
    const body = lines.filter((line) => line.startsWith('  ')).map((line) => line.trim());
    expect(isBuilt(body.sort((a, b) => b.length - a.length)[0]), id).toBe(false);
  }
});

test('each kind of mistake gets a plain message, with its line', async () => {
  const page = await openLab('challenges/forge');
  const inForge = (body: string) => `async function forge(oracle) {\n  ${body}\n}`;
  for (const [source, expected] of [
    [inForge('let x = ;'), /^Line 2: Syntax error: Unexpected token/],
    [`import {\n mac611 } from 'cofferdam/mac';\n${inForge('null.x;')}`, /^Line 4: TypeError/],
    [inForge('return 5;'), /must be an object with a message and a tag, but it is 5/],
    [inForge('for (;;) await oracle([1]);'), /^Line 2: The device tags only 4 messages/],
    [inForge('await oracle(() => 1);'), /^Line 2: Only data can leave the sandbox/],
    [`import x from 'node:fs';`, /^Line 1: There is no module 'node:fs'/],
    ['const other = 1;', /must define a function named forge/],
  ] as const)
    expect((await run(page, source)).message).toMatch(expected);

  const flood = await run(page, inForge("for (;;) console.log('<b id=injected>', [1n]);"));
  expect(flood.message).toMatch(/^Line 2: .*stopped after printing/);
  expect(flood.output.split('\n')).toHaveLength(201);
  expect(flood.output).toContain('<b id=injected> [1n]');
  expect(await page.locator('.faulty').textContent()).toContain('console.log');

  await typeCode(page, inForge('for (;;);'));
  await page.getByRole('button', { name: 'Check' }).click();
  await page.getByRole('button', { name: 'Stop' }).click();
  expect(await page.locator('.ending').textContent()).toContain('You stopped it');
  expect(await page.locator('iframe').count()).toBe(0);
  expect(await editor(page).textContent()).toContain('for (;;);');
});

test('work outlasts a reload, a fresh start and an import, and moves as one file', async () => {
  const page = await openLab('challenges/refresh');
  const press = (name: string | RegExp) => page.getByRole('button', { name }).click();
  await typeCode(page, '// first');
  await page.keyboard.type(' draft');
  await press('Show hint 1 of 3');
  await page.reload();
  await settle(page);
  expect(await editor(page).textContent()).toBe('// first draft');
  expect(await page.locator('.hints li').count()).toBe(1);
  await press('Start again');
  expect(await editor(page).textContent()).toContain('function refresh');
  await typeCode(page, '// second draft');
  await press('Start again');
  await press('Bring back my earlier code');
  expect(await editor(page).textContent()).toBe('// second draft');
  await press('Bring back my earlier code');

  await go(page, 'challenges');
  await page.getByLabel('Your name').fill('Zoë');
  const exported = await savedBy(page, 'Export my work');
  expect(JSON.parse(exported)).toMatchObject({ name: 'Zoë', version: 1 });

  const other = await openLab('challenges/refresh');
  await typeCode(other, '// newer');
  await go(other, 'challenges');
  const load = (text: string) =>
    other
      .getByLabel('Import work')
      .setInputFiles({ name: 'w.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  await load(exported.slice(0, -20));
  await other.getByText('The file is damaged').waitFor();
  await load(exported);
  await other.getByText('It replaced 1 piece of your code').waitFor();
  expect(await other.getByLabel('Your name').inputValue()).toBe('Zoë');
  await go(other, 'challenges/refresh');
  expect(await editor(other).textContent()).toBe('// first draft');
  await other.getByRole('button', { name: 'Bring back my earlier code' }).click();
  expect(await editor(other).textContent()).toBe('// newer');
});
