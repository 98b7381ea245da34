import { spawn, type ChildProcess } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Channel, type Message } from './channel.js';
import { unavailable } from './errors.js';
import { installProbe, type Probe } from './probe.js';
import { RENODE_VERSION, requireRenode, type Installation } from './tools.js';

/** Renode takes seconds to start, so one that finished its job waits this long for another. */
const IDLE_MILLISECONDS = 30_000;
const LOG_CHARACTERS = 3000;

const idle = new Set<Renode>();

/** A Renode process with the probe loaded. It runs one job at a time. */
export class Renode {
  private readonly folder = mkdtempSync(join(scratchParent(), 'cofferdam-renode-'));
  private readonly probe: Probe;
  private readonly child: ChildProcess;
  private readonly pipes: Socket[];
  private readonly channel: Channel;
  private readonly closed: Promise<unknown>;
  private log = '';
  private timer?: ReturnType<typeof setTimeout>;

  /** A Renode for one job. End it with `release` once the job is done, or else with `stop`. */
  static acquire(): Renode {
    const installation = requireRenode();
    const waiting = [...idle].find((each) => each.launcher === installation.launcher);
    waiting?.setIdle(false);
    return waiting ?? new Renode(installation.launcher, installation);
  }

  private constructor(
    private readonly launcher: string,
    installation: Installation,
  ) {
    this.probe = installProbe(this.folder, launcher);
    // The monitor expands quotes and variables, so it sees only these fixed, relative names.
    const script = ['logLevel 3', `include "${this.probe.source}"`, 'emulation ServeJobs'];
    writeFileSync(join(this.folder, 'run.resc'), `${script.join('\n')}\n`);
    const options = ['--disable-gui', '--console', '--plain', '--config', this.probe.config];
    this.child = spawn(launcher, [...options, 'run.resc'], {
      cwd: this.folder,
      // Renode's console spins on an input that has ended, so it gets one that stays open.
      // After the log come the UART, the channel, and a pipe whose closing ends Renode.
      stdio: ['pipe', 'pipe', 'pipe', 'pipe', 'pipe', 'pipe'],
      env: environment(this.folder, installation),
    });
    // The monitor reads this only if the script fails, and would otherwise wait at its prompt.
    this.child.stdin?.on('error', () => undefined).write('quit\n');
    this.pipes = this.child.stdio.slice(1) as Socket[];
    this.channel = new Channel(this.pipes[3]);
    const note = (text: unknown): string =>
      (this.log = `${this.log}${String(text)}`.slice(-LOG_CHARACTERS));
    for (const pipe of this.pipes.slice(0, 2)) pipe.on('data', note);
    this.closed = new Promise((resolve) => this.child.on('exit', resolve).on('error', resolve));
    this.child.on('error', note).on('exit', () => idle.delete(this));
    process.on('exit', this.stop);
  }

  /** The far end of the UART. */
  get uart(): Socket {
    return this.pipes[2];
  }

  send(kind: Message['kind'], body?: Uint8Array): void {
    this.channel.send(kind, body);
  }

  async receive(): Promise<Message> {
    try {
      const message = await this.channel.receive();
      this.probe.keepCompiled();
      return message;
    } catch (cause) {
      await this.closed;
      const mend = `\`cofferdam setup --force\` installs ${RENODE_VERSION}, the version that is tested`;
      throw unavailable(
        `${this.launcher} stopped early. ${mend}. It said: ${this.log.replace(/\s+/g, ' ')}`,
        cause,
      );
    }
  }

  release(): void {
    this.setIdle(true);
  }

  readonly stop = (): void => {
    idle.delete(this);
    clearTimeout(this.timer);
    process.off('exit', this.stop);
    this.child.kill('SIGKILL');
    // A launcher may be a script, which leaves Renode behind when it is killed.
    this.pipes[4].destroy();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  };

  /** An idle Renode does not keep Node from exiting. */
  private setIdle(isIdle: boolean): void {
    idle[isIdle ? 'add' : 'delete'](this);
    for (const handle of [this.child, ...this.pipes]) handle[isIdle ? 'unref' : 'ref']();
    clearTimeout(this.timer);
    if (isIdle) this.timer = setTimeout(this.stop, IDLE_MILLISECONDS).unref();
  }
}

/** Renode pastes its working folder into a command of its own, so that path must be plain. */
function scratchParent(): string {
  return /^[\w./-]+$/.test(tmpdir()) ? tmpdir() : '/tmp';
}

function environment(folder: string, { prefix }: Installation): NodeJS.ProcessEnv {
  return {
    ...process.env,
    ...(prefix && { CONDA_PREFIX: prefix, DOTNET_ROOT: join(prefix, 'lib/dotnet') }),
    DOTNET_LTTNG: '0',
    // Together these take a quarter off a short run.
    DOTNET_gcConcurrent: '0',
    DOTNET_TieredPGO: '0',
    DOTNET_EnableWriteXorExecute: '0',
    DOTNET_ThreadPool_UnfairSemaphoreSpinLimit: '0',
    // Left alone, .NET lets hundreds of megabytes of garbage gather before it collects.
    DOTNET_GCgen0size: '1000000',
    COFFERDAM_SCRATCH: folder,
    TMPDIR: folder,
    XDG_CONFIG_HOME: folder,
  };
}
