/** Whole commands, start-up included: `cofferdam leakage` beside PyPI's donjon-rainbow. */
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { cycles, readFirmware } from 'cofferdam/emulator';
import { armTool } from '../../lib/images.js';
import { fromRoot } from '../../lib/paths.js';
import { capture } from '../../lib/run.js';
import { fromPypi } from '../../toolchain/registries.js';
import { python, renode } from '../../toolchain/tools.js';
import { duration, inTemporaryFolder, ratio, type Tables } from '../harness.js';

const TRACES = 1000;

export default function (): Promise<Tables> {
  renode();
  return inTemporaryFolder(async (folder) => {
    const elf = compile(folder);
    const [{ instructions }] = (await cycles({ cpu: 'm4', elf, functions: ['encrypt'] })).calls;
    const runs = [TRACES, 10 * TRACES].map((traces) => ours(elf, traces, folder));
    const peer = rainbow(elf, folder);
    const size = `Traces of ${instructions.toLocaleString('en')} instructions`;
    return {
      'trace-speed': [
        [size, 'cofferdam leakage', "Node's peak memory", 'rainbow', 'Times as fast'],
        ...runs.map(({ traces, time, megabytes }) => [
          ...[traces.toLocaleString('en'), duration(time), `${megabytes} MB`],
          ...(traces === TRACES ? [duration(peer), ratio(peer, time)] : ['', '']),
        ]),
      ],
    };
  });
}

function compile(folder: string): string {
  const elf = join(folder, 'cipher.elf');
  const link = ['-nostartfiles', '-T', 'renode/runtime/image.ld', '-Wl,--defsym=ram_bytes=32K'];
  const sources = ['renode/runtime/startup.c', 'scripts/bench/traces/cipher.c'];
  armTool('gcc', ['-mcpu=cortex-m4', '-O2', ...link, ...sources, '-o', elf]);
  return elf;
}

function ours(
  elf: string,
  traces: number,
  folder: string,
): { traces: number; time: number; megabytes: number } {
  const peak =
    'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';
  const options = [
    '--cpu',
    'm4',
    '--function',
    'encrypt',
    '--secret',
    'key',
    '--random',
    'text',
    '--fixed',
    '00',
  ];
  const args = ['leakage', elf, ...options, '--traces', String(traces), '--out', folder];
  const start = performance.now();
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--import', peak, fromRoot('dist/cli/main.js'), ...args],
    { encoding: 'utf8' },
  );
  const time = 1e6 * (performance.now() - start);
  // An unmasked cipher leaks, which is exit code 1.
  if (status !== 1) throw new Error(`cofferdam leakage failed: ${stderr}`);
  return { traces, time, megabytes: Math.round(Number(stderr.trim().split('\n').at(-1)) / 1024) };
}

function rainbow(elf: string, folder: string): number {
  const env = {
    ...process.env,
    PYTHONPATH: fromPypi('donjon-rainbow', '2.0', ['bitstring<4.3', 'numpy', 'setuptools<81']),
  };
  const firmware = readFirmware(elf);
  const addresses = ['key', 'text', 'table'].map((name) => String(firmware.variable(name).address));
  const args = [
    'scripts/bench/traces/rainbow_traces.py',
    elf,
    String(TRACES),
    join(folder, 'rainbow.npy'),
    ...addresses,
  ];
  const start = performance.now();
  capture(python(), args, { env });
  return 1e6 * (performance.now() - start);
}
