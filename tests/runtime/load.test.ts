import { expect, test, vi } from 'vitest';
import { lazily, loadCore } from '../../src/runtime/load.js';
import { failure } from '../support/errors.js';

test('a module that does not compile is WASM_UNAVAILABLE', async () => {
  const loading = loadCore(async () => ({ default: btoa('not wasm') }));
  await expect(loading).rejects.toThrow(failure('WASM_UNAVAILABLE', /magic word/));
});

test('a lack of memory, or a file that does not arrive, is not blamed on SIMD', async () => {
  const cause = new RangeError('WebAssembly.instantiate(): Out of memory: wasm memory');
  vi.spyOn(WebAssembly, 'instantiate').mockRejectedValueOnce(cause);
  await expect(loadCore(async () => ({ default: btoa('\0asm\x01\0\0\0') }))).rejects.toThrow(
    failure('WASM_UNAVAILABLE', /^Expected enough memory(?!.*SIMD)/),
  );
  await expect(loadCore(() => Promise.reject(new Error('offline')))).rejects.toThrow(
    failure('WASM_UNAVAILABLE', /^Expected to import.*offline/),
  );
});

test('a load is shared once it succeeds, and tried again after it fails', async () => {
  let tries = 0;
  const load = lazily(async () => {
    if (++tries === 1) throw new Error('offline');
    return tries;
  });
  await expect(load()).rejects.toThrow('offline');
  expect(await Promise.all([load(), load(), load()])).toEqual([2, 2, 2]);
});
