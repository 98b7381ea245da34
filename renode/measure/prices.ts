import { addPrices, type Call, type Price } from 'cofferdam/emulator';

const free: Price = { instructions: 0, cycles: 0, cyclesSlowMultiplier: 0 };

export const plus = addPrices;

export function mean(prices: Price[]): Price {
  const total = prices.reduce((sum, price) => plus(sum, price), free);
  return plus(free, total, 1 / prices.length);
}

/** The mean price of one call of the functions with such a name that ran beneath `calls`. */
export function meanCallee(calls: Call[], name: RegExp): Price {
  const totals = calls.flatMap(({ callees }) => callees).filter((callee) => name.test(callee.name));
  const count = totals.reduce((sum, total) => sum + total.calls, 0);
  if (count === 0) throw new Error(`No function that matches ${String(name)} was called.`);
  return totals.reduce((sum, total) => plus(sum, total, 1 / count), free);
}
