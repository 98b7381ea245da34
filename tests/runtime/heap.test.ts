import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Heap } from '../../src/runtime/heap.js';

const PAGE = 65536;
const heapOf = (pages: number) =>
  new Heap(new WebAssembly.Memory({ initial: 1, maximum: pages }), 1024);

test('the memory of many small keys serves a larger one, below a key that stays', () => {
  const heap = heapOf(16);
  const blocks = Array.from({ length: 110 }, () => heap.allocate(9000));
  for (const block of blocks.slice(0, -1)) heap.release(block, 9000);
  expect(heap.allocate(900_000)).toBe(blocks[0]);
});

test('the memory of one large key serves many small ones', () => {
  const heap = heapOf(16);
  const large = heap.allocate(980_000);
  heap.allocate(16);
  heap.release(large, 980_000);
  const blocks = Array.from({ length: 950 }, () => heap.allocate(1024));
  expect(Math.max(...blocks)).toBeLessThan(large + 980_000);
});

test('a host that cannot give a quarter more still gives what is needed', () => {
  const heap = heapOf(17);
  heap.allocate(15 * PAGE);
  heap.allocate(PAGE);
  expect(heap.bytes.length).toBe(17 * PAGE);
});

test('blocks are aligned, zero and apart, and all the memory comes back in one piece', () => {
  const steps = fc.array(fc.tuple(fc.boolean(), fc.nat(), fc.nat(11)), { minLength: 100 });
  const property = fc.property(steps, (actions) => {
    const heap = heapOf(64);
    const live: [number, number][] = [];
    for (const [frees, choice, bits] of actions) {
      if (frees && live.length > 0) {
        const [[address, size]] = live.splice(choice % live.length, 1);
        expect(heap.bytes.subarray(address, address + size).includes(0)).toBe(false);
        heap.release(address, size);
        continue;
      }
      const size = choice % 2 ** bits;
      const address = heap.allocate(size);
      const block = heap.bytes.subarray(address, address + size);
      expect([address % 16, block.length, block.includes(1)]).toEqual([0, size, false]);
      block.fill(1);
      live.push([address, size]);
    }
    for (const block of live) heap.release(...block);
    expect(heap.allocate(60 * PAGE)).toBe(1024);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
