import { expect, onTestFinished, test, vi } from 'vitest';
import { progressBar } from '../../src/cli/terminal.js';

/** The percentages that a log gets from a job of 100 equal steps. */
function logged(seconds: number) {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => void vi.restoreAllMocks());
  const report = progressBar();
  for (let done = 0; done <= 100; done++) {
    clock.mockReturnValue(10 * seconds * done);
    report({ done, total: 100 });
  }
  return write.mock.calls.map(([line]) => Number(/(\d+)%/.exec(String(line))[1]));
}

test('a quick job writes one line of progress to a log', () => {
  expect(logged(2)).toEqual([100]);
});

test('a slow job writes one for each tenth', () => {
  expect(logged(100)).toEqual([0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100]);
});
