import { expect, test } from 'vitest';
import papers from '../../renode/papers.json' with { type: 'json' };
import results from '../../renode/results.json' with { type: 'json' };
import { go } from './support/course.js';
import { loops, meaningOf } from '../../web/firmware/loops.js';
import { download, enter, figure, openLab, row, stat } from './support/lab.js';

const find = (rows, wanted: object) =>
  rows.find((each) => Object.entries(wanted).every(([name, value]) => each[name] === value));
const numbers = (cells: string[]) => cells.map((cell) => parseFloat(cell.replaceAll(',', '')));
const fast = { scheme: 'mac611', variant: 'fast', bytes: 7168 };

test('the figures are those of the results and the papers', async () => {
  const page = await openLab('firmware?core=m0plus&bytes=7168');
  const [cost, memory, beside] = [
    'The cost of one tag',
    'The room that a MAC takes',
    'The papers’ figures beside ours',
  ].map((title) => figure(page, title));
  const ours = find(results.rows, { ...fast, cpu: 'm0plus' });
  const theirs = find(papers.rows, { ...fast, cpu: 'm0plus' });

  await enter(cost, 'Clock in MHz', '0.032768');
  expect(await cost.locator('thead').textContent()).toContain('Time at 32.768 kHz');
  expect(await row(memory, 'MAC611 fast')).toEqual(Array(3).fill(expect.stringMatching(/ bytes$/)));
  await enter(cost, 'Clock in MHz', '1000 kHz');
  const cells = await row(cost, 'MAC611 fast');
  expect(cells[0]).toBe(`${Number((ours.cycles / 1000).toPrecision(3))} ms`);
  expect(numbers(cells).slice(1, 3)).toEqual([ours.cycles, ours.instructions]);
  expect(await download(page, 'Cycles by message length', 'CSV')).toContain(
    `"MAC611 fast",7168,${ours.cycles}\r`,
  );
  expect(numbers(await row(memory, 'MAC611 fast'))).toEqual([ours.flash, ours.stack, ours.ram]);
  expect(numbers(await row(beside, 'MAC611 fast'))).toEqual([
    theirs.cycles,
    ours.cycles,
    ours.instructions,
    theirs.flash,
    ours.flash,
  ]);

  const rival = { scheme: 'poly1305', variant: 'OpenSSL -O3', cpu: 'm0plus', bytes: 7168 };
  const [rivalOnBoard, rivalHere] = [papers, results].map(({ rows }) => find(rows, rival).cycles);
  expect(numbers(await row(cost, 'Poly1305 OpenSSL -O3'))[1]).toBe(rivalHere);
  expect(numbers(await row(beside, 'Poly1305 OpenSSL -O3')).slice(0, 2)).toEqual([
    rivalOnBoard,
    rivalHere,
  ]);

  await enter(cost, 'Clock in MHz', '0');
  expect(await cost.locator('.problem').textContent()).toContain('from 0.01 to 1000');
  expect(await row(cost, 'MAC611 fast')).toEqual(cells);

  await go(page, 'firmware?core=m0plus-slow&bytes=7168');
  expect(numbers(await row(cost, 'MAC611 fast'))[1]).toBe(ours.cyclesSlowMultiplier);

  const subject = { cpu: 'm4', scheme: 'pairing-mac', variant: 'bn254n/encoding' };
  const tag = find(results.rows, { ...subject, operation: 'tag' }).cycles;
  await go(page, 'firmware?clock=1');
  expect(await download(page, 'Time for each operation', 'CSV')).toContain(
    `"tag","bn254n: Use a formula",${tag / 1e6}\r`,
  );

  await beside.getByRole('radio', { name: 'BEG-KEM' }).check();
  const decapsulation = { scheme: 'kem', variant: 'bn254n/encoding', operation: 'decapsulate' };
  const [published, modelled] = [papers, results].map(({ rows }) => find(rows, decapsulation));
  expect(numbers(await row(beside, published.label))).toEqual([
    published.cycles,
    modelled.cycles,
    modelled.instructions,
  ]);
});

test('the inner loop is stepped on both cores, at the cost that whole tags show', async () => {
  const page = await openLab('firmware?instruction=0');
  const stepper = figure(page, 'MAC611’s inner loop, an instruction at a time');
  await stepper.getByRole('button', { name: 'Step' }).click();
  for (const cpu of ['m4', 'm0plus'] as const) {
    const core = stepper.locator(`[data-cpu=${cpu}]`);
    const [first, second] = loops[cpu].instructions;
    expect(await core.locator('[aria-current=step]').textContent()).toContain(second.operands);
    expect(Number(await stat(core, 'Cycles so far'))).toBe(first.cycles + second.cycles);
    // If this fails after a change to MAC611, run `npm run record-lab`.
    const [short, long] = [896, 7168].map(
      (bytes) => find(results.rows, { ...fast, cpu, bytes }).cycles,
    );
    const perByte = (long - short) / (7168 - 896);
    expect(Number(await stat(core, 'Cycles a byte')) / perByte).toBeCloseTo(1, 0.7);
    expect(loops[cpu].instructions.filter((each) => !meaningOf(each))).toEqual([]);
  }
});
