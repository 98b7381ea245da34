import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { build, wasmConfiguration } from '../../scripts/lib/cmake.js';
import { useMac } from './wasm-macs.js';
import { seeded, varyingExports } from './wasm-trace.js';

test("the trace sees MAC611's tables being read by secrets, and no leak in making them", async () => {
  const folder = build(wasmConfiguration(), ['mac_tables']);
  const bytes = readFileSync(join(folder, 'test-modules/mac_tables.wasm'));
  vi.doMock('#wasm/mac', () => ({ default: bytes.toString('base64') }));
  const varying = await varyingExports(useMac('mac611'), [1, 2, 3].map(seeded));
  // A stream's last words are multiplied without the tables, so `final` does not vary.
  expect(varying).toEqual(['tag', 'update', 'verify']);
});
