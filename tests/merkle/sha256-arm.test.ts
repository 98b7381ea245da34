import { runImages } from 'cofferdam/emulator';
import { expect, test } from 'vitest';
import { input, sized } from '../../renode/measure/bytes.js';
import { buildImages } from '../../scripts/lib/images.js';
import { hex, seededBytes } from '../support/bytes.js';
import { sha256 } from './support.js';

test("each Cortex-M back end of SHA-256 gives Node's digests, at every alignment", async () => {
  const messages = [0, 55, 56, 64, 200].map((length) => seededBytes(length, length));
  messages.push(new Uint8Array(128).fill(0xff));
  const jobs = (['m4', 'm0plus'] as const).flatMap((cpu) =>
    buildImages(cpu, ['sha256_assembly', 'sha256_compact']).map((elf) => ({
      cpu,
      elf,
      input: input(...messages.map(sized)),
    })),
  );
  const expected = messages.map((message) => sha256(message).repeat(4)).join('');
  const runs = await runImages(jobs);
  expect(runs.map(({ output }) => hex(output))).toEqual(new Array(4).fill(expected));
});
