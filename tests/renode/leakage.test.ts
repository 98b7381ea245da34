import { expect, test } from 'vitest';
import { highWeight, lowWeight, nextMultiply } from '../../renode/leakage/attack.js';
import { capture, PRODUCTS_PER_TAG } from '../../renode/leakage/capture.js';
import { observe, weight } from '../../renode/leakage/power.js';
import { buildImages } from '../../scripts/lib/images.js';

const TAGS = 3;
const [elf] = buildImages('m4', ['leakage_target']);
const { fixed, refreshed } = await capture(elf, TAGS);
const distinct = (values) => new Set(values.map(String)).size;

test('the known factors are public, and only a refreshed device changes its shares', () => {
  for (const [i, products] of fixed.products.entries()) {
    expect(products).toHaveLength(TAGS * PRODUCTS_PER_TAG);
    const others = refreshed.products[i];
    expect(others.map(({ known }) => known)).toEqual(products.map(({ known }) => known));
    expect(distinct(products.map(({ secret }) => secret))).toBe(1);
    expect(distinct(others.map(({ secret }) => secret))).toBe(TAGS);
  }
});

test("given the true limbs, the attacker's model predicts the firmware's registers", () => {
  for (const product of refreshed.products.flat()) {
    const [observation] = observe([product], 0, '');
    for (const [i, limb] of product.secret.entries()) {
      const multiply = nextMultiply(observation, product.secret.slice(0, i));
      expect(lowWeight(limb, multiply.factor, multiply.addend)).toBe(multiply.low);
      expect(highWeight(limb, multiply)).toBe(multiply.high);
    }
  }
});

test('the noise has the standard deviation that was asked for', () => {
  const [products] = fixed.products;
  const errors = observe(products, 4, 'seed').flatMap(({ samples }, i) =>
    [...samples].map((sample, at) => sample - weight(products[i].results[at])),
  );
  const variance = errors.reduce((sum, error) => sum + error ** 2, 0) / errors.length;
  expect(Math.abs(Math.sqrt(variance) - 4)).toBeLessThan(0.2);
});
