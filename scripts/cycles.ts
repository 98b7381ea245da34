/** `npm run cycles`: prices the calls of a function in the user's own firmware. */
import { parseArgs } from 'node:util';
import { usePinnedRenode } from './lib/images.js';
import { userPath } from './lib/paths.js';
import { command } from './lib/run.js';
import { runImages, type Call, type Cost, type Cpu } from 'cofferdam/emulator';
import { cores } from '../src/emulator/model/cores.js';
import { parseCount, parseCpu } from '../src/cli/firmware/options.js';
import { textTable } from '../src/cli/table.js';

const usage = `Usage: npm run cycles -- image.elf --cpu m4|m0plus --function name

  --function name   what to price; can be given several times
  --calls 100       stop after this many calls
  --limit 50M       stop after this many instructions
  --json            print JSON in place of tables`;

await command(async () => {
  const { values, positionals } = parseArgs({
    options: {
      cpu: { type: 'string' },
      function: { type: 'string', multiple: true },
      calls: { type: 'string', default: '100' },
      limit: { type: 'string', default: '50M' },
      json: { type: 'boolean' },
      help: { type: 'boolean' },
    },
    allowPositionals: true,
  });
  if (values.help) {
    console.log(usage);
    return;
  }
  if (positionals.length !== 1 || !values.cpu || !values.function) throw new Error(usage);
  usePinnedRenode();
  const cpu = parseCpu(values.cpu);
  const watch = values.function.map((name) => name.trim());
  const [{ calls, ending }] = await runImages([
    {
      cpu,
      elf: userPath(positionals[0]),
      watch,
      callees: true,
      callLimit: Math.min(parseCount('--calls', values.calls), 2 ** 31 - 1),
      instructionLimit: parseCount('--limit', values.limit),
    },
  ]);
  if (calls.length === 0) {
    throw new Error(
      `The firmware ended without calling ${watch.join(' or ')}. If the compiler inlined or removed the call, mark the function __attribute__((noipa)).`,
    );
  }
  console.log(values.json ? json(cpu, calls) : report(cpu, calls));
  if (ending !== 'idle')
    console.error(`\nThe firmware was still running, and was stopped by --${ending}.`);
});

function report(cpu: Cpu, calls: Call[]): string {
  const columns = ({ instructions, cycles, cyclesSlowMultiplier, stack }: Cost): number[] =>
    cpu === 'm4'
      ? [instructions, cycles, stack]
      : [instructions, cycles, cyclesSlowMultiplier, stack];
  const slow = cpu === 'm4' ? [] : ['slow multiplier'];
  const rows = calls.flatMap((call, index) => [
    [index + 1, call.name, 1, ...columns(call)],
    ...call.callees.map((callee) => [
      '',
      `  ${shorten(callee.name)}`,
      callee.calls,
      ...columns(callee),
    ]),
  ]);
  const heading = ['#', 'function', 'calls', 'instructions', 'cycles', ...slow, 'stack bytes'];
  const title = `${cores[cpu].name}: modelled cycles, zero wait states. Each line includes what it calls.`;
  return `${title}\n\n${textTable([heading, ...rows])}`;
}

/** C++ names can fill a screen. */
function shorten(name: string): string {
  return name.length > 60 ? `${name.slice(0, 57)}...` : name;
}

function json(cpu: Cpu, calls: Call[]): string {
  const fields = ['cpu', 'calls', 'name', 'instructions', 'cycles', 'stack', 'callees'];
  return JSON.stringify(
    { cpu, calls },
    cpu === 'm4' ? fields : [...fields, 'cyclesSlowMultiplier'],
    2,
  );
}
