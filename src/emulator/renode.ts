import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Duplex, Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import type { Cpu } from './model/cores.js';
import { installProbe } from './probe.js';
import { requireRenode } from './tools.js';

/** How probe/Commands.cs ends a line when a job is done. */
const finished = 'job finished';

/** Monitor commands that run the job in the file `job`, on a new machine. */
export function jobCommands(cpu: Cpu, elf: string, job: string): string[] {
  return [
    'mach create',
    `machine LoadPlatformDescription "${fileURLToPath(new URL(`platforms/${cpu}.repl`, import.meta.url))}"`,
    `sysbus LoadELF "${elf}"`,
    // Virtual time then ignores the host's clock, so that runs repeat exactly.
    'emulation SetGlobalAdvanceImmediately true',
    'emulation SetGlobalQuantum "0.01"',
    `cpu RunJob "${job}"`,
    'Clear',
  ];
}

/** Runs monitor commands with the probe loaded, and yields after each job. The caller ends it. */
export async function* runRenode(
  folder: string,
  commands: string[],
  { signal, uart }: { signal?: AbortSignal; uart?: (port: Duplex) => void },
): AsyncGenerator<void> {
  const { launcher, prefix } = requireRenode();
  const probe = installProbe(folder, launcher);
  const script = ['logLevel 3', `include "${probe.source}"`, ...commands, 'quit'];
  writeFileSync(join(folder, 'run.resc'), `${script.join('\n')}\n`);
  const options = ['--disable-gui', '--console', '--plain', '--config', probe.config];
  const child = spawn(launcher, [...options, join(folder, 'run.resc')], {
    signal,
    killSignal: 'SIGKILL',
    stdio: ['ignore', 'pipe', 'inherit', 'pipe'],
    env: {
      ...process.env,
      ...(prefix && { CONDA_PREFIX: prefix, DOTNET_ROOT: join(prefix, 'lib/dotnet') }),
      DOTNET_LTTNG: '0',
      // Together these take a quarter off a short run.
      DOTNET_gcConcurrent: '0',
      DOTNET_TieredPGO: '0',
      DOTNET_EnableWriteXorExecute: '0',
      DOTNET_ThreadPool_UnfairSemaphoreSpinLimit: '0',
      TMPDIR: folder,
      XDG_CONFIG_HOME: folder,
    },
  });
  const closed = new Promise((resolve) => child.on('close', resolve).on('error', resolve));
  try {
    uart?.(child.stdio[3] as Duplex);
    const log: string[] = [];
    for await (const line of createInterface(child.stdout as Readable)) {
      log.push(line);
      if (!line.endsWith(finished)) continue;
      probe.keepCompiled();
      yield;
    }
    throw new Error(`Renode stopped early:\n${log.slice(-30).join('\n')}`);
  } finally {
    child.kill('SIGKILL');
    await closed;
  }
}
