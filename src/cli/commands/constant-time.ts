import type { ConstantTimeResult, Place } from '../../emulator/index.js';
import { command } from '../command.js';
import { parseCount } from '../options.js';
import { checkHelp, checkOptions, loadEmulator, setupHelp, toCheck } from '../firmware/setup.js';
import { hex, line, missingLines, plural, shown } from '../firmware/text.js';
import { print } from '../terminal.js';

export const constantTime = command({
  summary: "Find where a firmware's timing depends on a secret",
  usage:
    'constant-time <firmware.elf> --cpu m4|m0plus --function <name> --secret <variable> [options]',
  details: `
Runs a call again and again with random and crafted secrets, and names each
instruction whose branch, address or timing depends on them. It exits with 1 if
there is one. It cannot find a leak that none of those secrets brings out.

${checkHelp}
  --runs <count>        How many runs. The default covers every crafted secret
${setupHelp}`,
  operands: 1,
  options: { ...checkOptions, runs: { type: 'string' } },
  async run([elf], values) {
    const check = toCheck(elf, values);
    const runs = values.runs === undefined ? undefined : parseCount('--runs', values.runs);
    const result = await (await loadEmulator()).constantTime({ ...check, runs });
    const text = values.json
      ? JSON.stringify(result, undefined, 2)
      : report(shown(check.function), result);
    await print(`${text}\n`);
    if (result.leaks.length > 0) process.exitCode = 1;
  },
});

const causes = {
  branch: 'a branch, or the condition of an IT block, depends on the secret',
  address: 'the address of a load or store depends on the secret',
  operand: "a division's operands, and so its time, depend on the secret",
};

function report(name: string, { runs, leaks }: ConstantTimeResult): string {
  if (leaks.length === 0) {
    return `${name} took the same branches, addresses and divisions in all ${runs} runs.\nOther secrets could still bring out a leak.`;
  }
  const code = (place: Place): string => `${hex(place.address)} in ${shown(place.function)}`;
  const entries = leaks.map((leak) =>
    [
      `${line(leak) || shown(leak.function)}: ${causes[leak.kind]}`,
      `  at ${code(leak)}`,
      ...leak.callers.map((caller) => `  called from ${code(caller)} ${line(caller)}`.trimEnd()),
      `  seen with ${shown(leak.secret, 200)}`,
    ].join('\n'),
  );
  const verdict = `${name} is not constant-time: ${plural(leaks.length, 'leak')} in ${runs} runs.`;
  return [...entries, verdict, ...missingLines(leaks)].join('\n\n');
}
