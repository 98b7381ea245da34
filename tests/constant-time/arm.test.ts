import { expect, test } from 'vitest';
import { cpus } from 'cofferdam/emulator';
import { nothingIn, seededSecrets, whatVaries } from './arm.js';

test.each(cpus)('%s: MAC611 is constant-time, and the planted leaks are not', async (cpu) => {
  const sound = ['mac611_fast', 'mac611_small'];
  const [secret] = seededSecrets(1);
  // The planted comparison runs on while the secret's bytes are zero.
  const secrets = [secret, secret.map((byte, i) => (i < 3 ? 0 : ~byte))];
  expect(await whatVaries(cpu, [...sound, 'planted compare', 'planted look_up'], secrets)).toEqual({
    ...nothingIn(sound),
    'planted compare': ['path', 'addresses'],
    'planted look_up': ['addresses'],
  });
});
