import { expect, test } from 'vitest';
import { labPages } from '../../scripts/lib/lab-settings.js';
import { challenges } from '../../web/challenges/list.js';
import { modelSolution, run, typeCode } from './support/course.js';
import { openLab, routeOf, settle, site } from './support/lab.js';

const LIMIT_MS = 100;

/** The processor time of the page's longest task, which other programs on the machine do not add to. */
async function longestTask(page, act: () => Promise<unknown>) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await act();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const thread = ({ pid, tid }) => `${pid} ${tid}`;
  const pageThreads = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(thread);
  const tasks = traceEvents.filter(
    (event) => event.name === 'RunTask' && pageThreads.includes(thread(event)),
  );
  return tasks.reduce((longest, { tdur = 0 }) => Math.max(longest, tdur / 1000), 0);
}

test('the measure sees a task that holds up the page', async () => {
  const page = await openLab('');
  const sort = () => void Array.from({ length: 1e6 }, Math.random).sort((a, b) => a - b);
  expect(await longestTask(page, () => page.evaluate(sort))).toBeGreaterThan(LIMIT_MS);
});

test.each(labPages)(
  'no task holds up %s, as it loads or with each slider at its end',
  async (name) => {
    const page = await openLab('nowhere');
    const longest = await longestTask(page, async () => {
      await page.goto(`${site}?again#/${routeOf(name)}`);
      await settle(page);
      for (const slider of await page.locator('input[type=range]').elementHandles()) {
        await slider.press('End');
        await settle(page);
      }
    });
    console.log(`${name}: the longest task took ${longest.toFixed(0)} ms`);
    expect(longest).toBeLessThan(LIMIT_MS);
  },
);

test.each([
  { button: 'Start the race', route: 'macs', outcome: 'Race again' },
  { button: 'Generate a key', route: 'rollback', outcome: 'Signatures left' },
  { button: 'Forge', route: 'rollback?uses=8', outcome: 'Accepts the forgery' },
])('no task holds up the page after $button', async ({ button, route, outcome }) => {
  const page = await openLab(route);
  const longest = await longestTask(page, async () => {
    await page.getByRole('button', { name: button, exact: true }).click();
    await page.getByText(outcome).waitFor();
    await settle(page);
  });
  console.log(`${button}: the longest task took ${longest.toFixed(0)} ms`);
  expect(longest).toBeLessThan(LIMIT_MS);
});

test.each(challenges)('no task holds up the page while $name is checked', async ({ id, name }) => {
  const page = await openLab(`challenges/${id}`);
  await typeCode(page, modelSolution(id));
  let seconds: number;
  const longest = await longestTask(page, async () => {
    const start = performance.now();
    expect((await run(page)).good).toBe(true);
    seconds = (performance.now() - start) / 1000;
  });
  console.log(
    `${name}: ${seconds.toFixed(1)} s, and the longest task took ${longest.toFixed(0)} ms`,
  );
  expect(longest).toBeLessThan(LIMIT_MS);
});
