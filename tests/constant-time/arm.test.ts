import { cpus } from 'cofferdam/emulator';
import { test } from 'vitest';
import { soundAndPlanted } from './arm.js';

test.each(cpus)('%s: MAC611 is constant-time, and the planted leaks are not', async (cpu) => {
  await soundAndPlanted(cpu, ['mac611_fast'], 3);
});
