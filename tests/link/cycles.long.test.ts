import { expect, test } from 'vitest';
import { linkCost } from '../../renode/device/link-cost.js';
import { buildImages } from '../../scripts/lib/images.js';

test('on the M4, a frame within a reservation takes at most 300 modelled cycles more than its tag', async () => {
  const costs = await linkCost('m4', buildImages('m4', ['link_cost'])[0]);
  expect(costs).toHaveLength(3);
  for (const { frame, tag } of costs) {
    expect(frame).toBeGreaterThan(tag);
    expect(frame - tag).toBeLessThanOrEqual(300);
  }
});
