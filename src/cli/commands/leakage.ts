import type { LeakageResult } from '../../emulator/index.js';
import { badInput, command } from '../command.js';
import { choose, parseCount } from '../options.js';
import { checkHelp, checkOptions, loadEmulator, setupHelp, toCheck } from '../firmware/setup.js';
import { hex, line, missingLines, plural, shown } from '../firmware/text.js';
import { textTable } from '../table.js';
import { print, say } from '../terminal.js';

export const leakage = command({
  summary: "Test a firmware's simulated power for leaks of a secret",
  usage: 'leakage <firmware.elf> --cpu m4|m0plus --function <name> --secret <variable> [options]',
  details: `
Simulates power traces from the registers and stores that each instruction
writes, and runs a t-test between a fixed secret and random ones. It exits with
1 if they differ. This is a simulation: a real chip can leak more.

${checkHelp}
  --shares <count>      Fills each secret's variable with this many equal parts
                        that XOR to the secret
  --random <variable>   Drawn afresh for every trace. It can be repeated
  --known <variable>    The same, for a value that an attacker knows, such as a
                        plaintext. It does not count as hiding the secret
  --fixed <hex>         The fixed secret. Default: the firmware's own value,
                        then zeros, then random values
  --traces <count>      Default: 1000
  --model <name>        weight (bits set, the default) or distance (bits changed)
  --noise <bits>        The standard deviation of Gaussian noise. Default: 0
  --samples <count>     Keeps only the first samples of each trace. A trace can
                        have at most 4,000,000
  --out <folder>        Writes the traces as .npy files, and the plot t.svg
${setupHelp}`,
  operands: 1,
  options: {
    ...checkOptions,
    shares: { type: 'string' },
    random: { type: 'string', multiple: true },
    known: { type: 'string', multiple: true },
    fixed: { type: 'string' },
    traces: { type: 'string' },
    model: { type: 'string' },
    noise: { type: 'string' },
    samples: { type: 'string' },
    out: { type: 'string' },
  },
  async run([elf], values) {
    const count = (name: 'shares' | 'traces' | 'samples'): number | undefined =>
      values[name] === undefined ? undefined : parseCount(`--${name}`, values[name]);
    const options = {
      ...toCheck(elf, values),
      ...{ shares: count('shares'), traces: count('traces'), samples: count('samples') },
      random: values.random,
      known: values.known,
      fixed: values.fixed === undefined ? undefined : parseFixed(values.fixed),
      model: choose('--model', values.model ?? 'weight', ['weight', 'distance'] as const),
      noise: parseNoise(values.noise ?? '0'),
      out: values.out,
    };
    say(
      `This is a simulation: Hamming ${options.model}, with noise of ${options.noise} bits. A real chip can leak more.`,
    );
    const result = await (await loadEmulator()).leakage(options);
    const fixed = Buffer.from(result.fixed).toString('hex');
    const text = values.json
      ? JSON.stringify({ ...result, fixed }, undefined, 2)
      : report(shown(options.function), result, fixed);
    await print(`${text}\n`);
    if (result.warning) say(`Warning: ${result.warning}`);
    if (values.out) say(`Wrote the traces and t.svg to ${values.out}`);
    if (result.leaks.length > 0) process.exitCode = 1;
  },
});

function parseFixed(typed: string): Uint8Array {
  const digits = typed.replace(/\s/g, '').replace(/^0x/i, '');
  if (/^([\da-f]{2})+$/i.test(digits)) return Buffer.from(digits, 'hex');
  throw badInput(`--fixed must be bytes in hexadecimal, in the order of memory; got "${typed}".`);
}

function parseNoise(typed: string): number {
  if (/^\s*(\d+\.?\d*|\.\d+)(e-?\d+)?\s*$/i.test(typed)) return Number(typed);
  throw badInput(`--noise must be a number of bits, such as 0 or 1.5; got "${typed}".`);
}

function report(
  name: string,
  { traces, samples, threshold, held, leaks }: LeakageResult,
  fixed: string,
): string {
  const test = `${plural(traces, 'simulated trace')} of ${plural(samples, 'sample')}, with the fixed secret ${shown(fixed, 67)}.`;
  if (leaks.length === 0)
    return `${test}\n${name} shows no first-order leak in this model: no |t| is above ${threshold}.`;
  const byLine = new Map<string, { count: number; worst: (typeof leaks)[number] }>();
  for (const leak of leaks) {
    const key = leak.source ?? String(leak.address);
    const { count, worst } = byLine.get(key) ?? { count: 0, worst: leak };
    byLine.set(key, {
      count: count + 1,
      worst: Math.abs(leak.t) > Math.abs(worst.t) ? leak : worst,
    });
  }
  const rows = [...byLine.values()].map(({ count, worst }) => [
    ...[line(worst), shown(worst.function), count],
    ...[Math.round(Math.abs(worst.t)), hex(worst.address), worst.sample],
  ]);
  const heading = [
    'source',
    'function',
    'leaking samples',
    'greatest |t|',
    'at instruction',
    'at sample',
  ];
  const verdict = `${name} leaks: |t| is above ${threshold} at ${plural(leaks.length, 'sample')}.`;
  const condition = held
    ? ` That shows once ${shown(held.join(', '))} is held at one value, so it needs an attacker who knows that value.`
    : '';
  return [test, textTable([heading, ...rows]), verdict + condition, ...missingLines(leaks)].join(
    '\n\n',
  );
}
