import { expect, test } from 'vitest';
import { go } from './support/course.js';
import { download, enter, figure, openLab, row, settle, stat } from './support/lab.js';

test('the tree shows and tells each round', async () => {
  const page = await openLab('merkle?traversal=balanced&round=7');
  const walk = figure(page, 'The signer, round by round');
  const story = () => walk.locator('.round-story').textContent();

  await walk.getByRole('button', { name: 'Step' }).press('Enter');
  const path = await walk.locator('[data-mark=path] title').allTextContents();
  expect(path.map((title) => title.split(':')[0])).toEqual([
    'leaf 9',
    'node 10–11',
    'node 12–15',
    'node 0–7',
    'node 16–31',
  ]);
  expect(await story()).toContain('Treehash 1 copies node 14–15 from treehash 2’s spine');
  expect(await story()).toContain('Treehash 2 starts on node 20–23, due in round 16');
  expect(await download(page, 'The tree', 'CSV')).toContain('0,8,"signing"');

  await enter(walk, 'Height, H', '6');
  await walk.getByRole('slider', { name: 'Round' }).fill('62');
  await walk.getByRole('button', { name: 'Play' }).click();
  expect(await story()).toContain('The path for leaf 63');
  expect(await stat(walk, 'Recomputations so far')).toBe('57');
  await walk.getByRole('radio', { name: 'BDS' }).check();
  expect(await stat(walk, 'Recomputations so far')).toBe('98');
  expect(await stat(walk, 'Most for one leaf')).toBe('4');

  await walk.getByRole('radio', { name: 'Banded' }).check();
  await enter(walk, 'Cuts', ' 4  2,');
  expect(await stat(walk, 'Most for one leaf')).toBe('2');
  for (const [cuts, problem] of [
    ['6', 'below the height, 6'],
    ['two', 'Expected heights'],
  ]) {
    await enter(walk, 'Cuts', cuts);
    expect(await walk.locator('.problem').textContent()).toContain(problem);
    expect(await walk.locator('.stale-notice').textContent()).toContain('refused for Cuts');
  }
  await enter(walk, 'Cuts', 'None');
  expect(await stat(walk, 'Recomputations so far')).toBe('0');

  await walk.getByRole('radio', { name: 'BDS' }).check();
  await enter(walk, 'Top levels stored, K', '5');
  await walk.getByRole('radio', { name: 'Banded' }).check();
  await enter(walk, 'Height, H', '3');
  await walk.getByRole('radio', { name: 'BDS' }).check();
  await settle(page);
  expect(await walk.locator('.problem').allTextContents()).toEqual([
    'K cannot exceed the height, 3.',
  ]);
  expect(await walk.locator('.keys').textContent()).toContain('Being built');

  const told = (title: string) => figure(page, title).locator('.narration').textContent();
  expect(await told('Eight leaves and one path')).toMatch(/leaf 2 with leaf 3.*node 0–1.*node 4–7/);
  await figure(page, 'Building one node, a leaf at a time').getByRole('slider').fill('3');
  expect(await told('Building one node, a leaf at a time')).toContain(
    'completes node 2–3 and node 0–3. Only 1 node',
  );

  const costs = figure(page, 'Three traversals, over the life of a key');
  expect(await row(costs, 'Recomputations in all')).toEqual(['3,586', '1,921', '1,729']);
  await go(page, 'merkle?chartHeight=16&chartK=4&chartCuts=4,8,12');
  expect(await row(costs, 'Recomputations in all')).toEqual(['385,026', '206,849', '180,225']);
  expect(await row(costs, 'Most for one leaf')).toEqual(['12', '6', '3']);

  const entropy = figure(page, 'Guessing entropy falls with every touch');
  const [[bdsTouches, bdsRank], [bandedTouches, bandedRank]] = [
    await row(entropy, 'BDS'),
    await row(entropy, 'Banded'),
  ];
  expect([bdsTouches, bandedTouches]).toEqual(['14', '6']);
  expect(Number(bandedRank) - Number(bdsRank)).toBeGreaterThan(10);
  expect(await row(entropy, 'Measured on a real chip')).toEqual(['10', '85.06', '0.60']);

  await go(page, 'merkle?chartHeight=16&chartK=4&chartCuts=8');
  expect((await row(costs, 'Recomputations in all'))[2]).toBe('65,025');
});
