import { expect, test } from 'vitest';
import { experiments, measure } from '../../renode/measure/measure.js';
import { one, papers, published } from '../../scripts/lib/figures.js';
import { builder } from '../../scripts/lib/images.js';

test("other people's code models within 6% of what they measured on boards", async () => {
  const schemes = ['p256', 'poly1305', 'gmac'];
  const chosen = experiments.filter(({ scheme }) => schemes.includes(scheme));
  const { rows } = await measure(chosen, builder);
  const boardFigures = [
    ...published.calibration.filter(({ label }) => label.startsWith('P-256')),
    ...papers
      .filter(({ scheme, bytes }) => schemes.includes(scheme) && bytes === 7168)
      .map((row) => ({ ...row, measured: row.cycles })),
  ];
  expect(boardFigures).toHaveLength(16);
  for (const { cpu, scheme, variant, operation, bytes = 0, measured } of boardFigures) {
    const query = { cpu, scheme, variant, operation, bytes };
    const error = one(rows, query).cycles / measured - 1;
    expect(Math.abs(error), JSON.stringify(query)).toBeLessThan(0.06);
  }
});
