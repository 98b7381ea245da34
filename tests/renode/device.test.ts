import { expect, test } from 'vitest';
import { npmRun } from './command.js';

test('the sensor and its host accept what is genuine, and nothing else', () => {
  const { stdout, stderr, status } = npmRun('device', ['--cpu', 'm0plus']);
  expect(status, stderr).toBe(0);
  const lines = stdout.split('\n').map((line) => line.replace(/ +/g, ' '));
  expect(lines.slice(0, 15)).toEqual([
    'A reading device reading 21.07 C (frame 1, version 0)',
    'The next, changed on the wire host rejected it',
    'The same, as it was sent device reading 21.14 C (frame 2, version 0)',
    'The first reading, replayed host rejected it',
    'That reading, sent back device ignored it',
    'A late request, with a forged tag device ignored it',
    'The same, as it was sent device reading 21.21 C (frame 3, version 0)',
    'That request, replayed device ignored it',
    'Update 2, altered after signing device refused: bad signature (frame 4, version 0)',
    'Update 2 device installed (frame 5, version 2)',
    'The power is cut, and comes back',
    'The old request, replayed device ignored it',
    'Update 1, signed but older device refused: not newer (frame 17, version 2)',
    'Update 2 again device refused: not newer (frame 18, version 2)',
    'A reading, still calibrated device reading 19.57 C (frame 19, version 2)',
  ]);
});
