import { addPrices, type Price } from 'cofferdam/emulator';

const free: Price = { instructions: 0, cycles: 0, cyclesSlowMultiplier: 0 };

export const plus = addPrices;

export function mean(prices: Price[]): Price {
  const total = prices.reduce((sum, price) => plus(sum, price), free);
  return plus(free, total, 1 / prices.length);
}
