import { expect, test } from 'vitest';
import { exerciseOf, go, predict } from './support/course.js';
import { openLab, settle } from './support/lab.js';

test('an exercise draws from the seed, allows a second try, and outlasts a reload', async () => {
  const page = await openLab('macs?seed=7');
  const exercise = exerciseOf(page, 'macs/multiplications');
  const bytes = async () => Number(/of (\d+) bytes/.exec(await exercise.textContent())[1]);
  const first = await bytes();
  const answer = Math.ceil(first / 7) + 1;

  expect(await predict(exercise, 'many')).toBe('');
  const reply = await predict(exercise, '1');
  expect(reply).toContain('one more try');
  expect(reply).not.toContain(String(answer));
  await exercise.getByLabel('Your prediction').fill('12');
  await page.reload();
  await settle(page);
  expect(await exercise.getByLabel('Your prediction').inputValue()).toBe('12');
  expect(await predict(exercise, `${answer} multiplications`)).toContain(`Right: ${answer}`);

  await go(page, 'macs?seed=8');
  expect(await bytes()).not.toBe(first);
  await predict(exercise, '1');
  expect(await predict(exercise, '2')).toContain(
    `The answer: ${Math.ceil((await bytes()) / 7) + 1}`,
  );
  await go(page, 'macs?seed=7');
  expect(await exercise.textContent()).toContain(`Right: ${answer}`);
  await go(page, '');
  expect(await page.locator('.progress').textContent()).toContain('1 exercise, and got 1 right');
});

test('an exercise changes a figure only when asked, says so only while true, and can undo it', async () => {
  const own = 'bytes=100&risk=0.001&keys=5';
  const page = await openLab(`bounds?${own}`);
  const query = () => Object.fromEntries(new URLSearchParams(page.url().split('?')[1]));
  const before = query();
  const exercise = exerciseOf(page, 'bounds/length');
  const press = (name: string) => exercise.getByRole('button', { name }).click();
  const claim = exercise.getByText('The figure now shows this case');
  await predict(exercise, '1');
  await predict(exercise, '2');
  expect(query()).toEqual(before);
  expect(await claim.count()).toBe(0);

  await press('Show it in the figure');
  await expect.poll(() => query().keys).toBeUndefined();
  expect(await claim.count()).toBe(1);
  expect(await exercise.evaluate((each) => each.matches(':focus-within'))).toBe(true);
  await press('Put my settings back');
  await expect.poll(query).toEqual(before);
  expect(await claim.count()).toBe(0);

  await press('Show it in the figure');
  await page.getByRole('textbox', { name: 'Forgery attempts' }).first().fill('9');
  await settle(page);
  expect(await claim.count()).toBe(0);
});

test('with refresh off, the first exercise agrees with the figure', async () => {
  const page = await openLab('refresh?refresh=off');
  const exercise = exerciseOf(page, 'refresh/changes');
  expect(await predict(exercise, 'Neither')).toContain('Right');
  await go(page, 'refresh');
  expect(await predict(exercise, 'Only t₁')).toContain('Right');
  await go(page, 'refresh?seed=x');
  expect(await exercise.locator('.outcome').count()).toBe(0);
});
