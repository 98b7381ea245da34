import { statSync, writeFileSync } from 'node:fs';
import { badInput, command, required } from '../command.js';
import { compare, parseTolerance, readBaseline } from '../firmware/baseline.js';
import { annotated, callTree, json, speedscope } from '../firmware/cycles-report.js';
import { parseCount } from '../options.js';
import { loadEmulator, setupHelp, setupOptions, toSetup } from '../firmware/setup.js';
import { print, say } from '../terminal.js';

export const cycles = command({
  summary: 'Count the cycles of a function in any Cortex-M firmware',
  usage: 'cycles <firmware.elf> --cpu m4|m0plus --function <name> [options]',
  details: `
Runs the firmware from reset in an emulator, and prints a call tree for each
call of the function. The cycles are modelled, at zero wait states.

  --function <name>     What to price. It can be repeated
  --calls <count>       Stops after this many calls. Default: 100
  --annotate            Also lists the cycles of each instruction
  --profile <file>      Writes a profile that speedscope opens
  --baseline <file>     Exits with 1 if a call is slower than in this earlier
                        output of --json
  --tolerance <amount>  How much slower it may be: 1% or 20cycles. Default: 0
  --tree                Adds self cycles and the call tree to the JSON
${setupHelp}`,
  operands: 1,
  options: {
    ...setupOptions,
    function: { type: 'string', multiple: true },
    calls: { type: 'string' },
    annotate: { type: 'boolean' },
    tree: { type: 'boolean' },
    profile: { type: 'string' },
    baseline: { type: 'string' },
    tolerance: { type: 'string' },
  },
  async run([elf], values) {
    const setup = toSetup(elf, values);
    required(values.function?.[0], '--function', "the function's name");
    const functions = (values.function ?? []).map((name) => name.trim());
    const calls = parseCount('--calls', values.calls ?? '100');
    if (values.tolerance)
      required(values.baseline, '--baseline', 'the figures that --tolerance applies to');
    const tolerance = parseTolerance(values.tolerance ?? '0');
    const baseline = values.baseline && readBaseline(values.baseline, setup.cpu);
    if (values.profile) refuseToOverwrite(values.profile, [elf, values.baseline]);

    const emulator = await loadEmulator();
    const result = await emulator.cycles({ ...setup, functions, calls });
    if (values.json) await print(`${json(result, values)}\n`);
    else await print(`${callTree(result)}\n`);
    if (values.annotate && !values.json)
      await print(`\n${annotated(result, emulator.readFirmware(elf))}\n`);
    if (result.warning) say(`Warning: ${result.warning}`);
    for (const name of functions.filter(
      (each) => !result.calls.some((call) => call.name.startsWith(each)),
    )) {
      if (functions.length > 1) say(`Warning: no call is listed under the name ${name}.`);
    }
    if (values.profile) writeProfile(values.profile, speedscope(result));
    if (!baseline) return;
    const { lines, regressed } = compare(result, baseline, tolerance);
    lines.forEach(say);
    if (regressed) process.exitCode = 1;
  },
});

function refuseToOverwrite(output: string, inputs: (string | undefined)[]): void {
  const [target, ...others] = [output, ...inputs].map((path) =>
    statSync(path ?? '', { throwIfNoEntry: false }),
  );
  if (target && others.some((each) => each?.ino === target.ino && each.dev === target.dev)) {
    throw badInput(`--profile would overwrite ${output}, which is an input. Name another file.`);
  }
}

function writeProfile(path: string, profile: string): void {
  try {
    writeFileSync(path, `${profile}\n`);
  } catch (cause) {
    throw badInput(`Cannot write the profile ${path}`, cause);
  }
}
