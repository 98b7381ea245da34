import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';

/**
 * Keeps `count` Node processes running a program that never ends by itself. Each is killed at a
 * random moment after its second line of output, and replaced, until `kills` have died that way.
 * Gives every line that they printed.
 */
export async function killAtRandom(program: URL, args: string[], count: number, kills: number) {
  const lines: string[] = [];
  let started = 0;
  async function keepOneRunning() {
    while (started++ < kills) {
      const child = spawn(process.execPath, [program.pathname, ...args]);
      const closed = once(child, 'close');
      let errors = '';
      child.stderr.on('data', (text) => (errors += text));
      const output = createInterface(child.stdout).on('line', (line) => lines.push(line));
      const nextLine = () => Promise.race([once(output, 'line'), closed]);
      await nextLine();
      const start = performance.now();
      await nextLine();
      // In step with the process's own pace, so that deaths reach every step on any machine.
      await sleep(Math.random() * 1.5 * (performance.now() - start));
      child.kill('SIGKILL');
      expect((await closed)[1], errors).toBe('SIGKILL');
    }
  }
  await Promise.all(Array.from({ length: count }, keepOneRunning));
  return lines;
}
