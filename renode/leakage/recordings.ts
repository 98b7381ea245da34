/**
 * The parts of a call that the attacks look at. A device gets the same randomness in each run, so
 * the parts that come from separate runs all belong to one trace.
 */
import { LINES, type Pairings, pairingsBefore, recordPairings, type Use } from './attacks.js';
import type { Saves } from './chains.js';
import type { Core } from './core.js';
import { type Device, type Images, recordDevice, type Session } from './devices.js';
import { M0Plus } from './m0plus.js';
import { M4 } from './m4.js';
import { type Trace, upTo } from './power.js';
import { isInProduct } from './products.js';
import { FIRST_LINE, TANGENTS } from './tangents.js';

/** The calls that an attacker profiles on. */
const PROFILED = 6;
/** The products of one turn of the M4's Miller loop give fewer samples than this. */
const LINE_SAMPLES = 42_000;

export class Recordings {
  private readonly images: Images;
  private readonly made = new Map<string, Promise<unknown>>();

  constructor(images: Images) {
    this.images = images;
  }

  pairings(device: Device, use: Use, size: [calls: number, lines: number]): Promise<Pairings> {
    return this.once([device, use, size], () => recordPairings(this.images, device, use, size));
  }

  /** The first line of each share's pairing. */
  firstLines(device: Device, task: Use): Promise<Trace[]> {
    const calls = [0, 1].map((share) => (pairingsBefore(task) + share) * LINES);
    return this.record(device, { task, count: 1, function: 'cofferdam_evaluate_line', calls });
  }

  /** For each share, the start of its pairing, and the lines that `tangents` attacks. */
  async tangents(device: Device, task: Use): Promise<{ starts: Trace[]; lines: Trace[][] }> {
    const pairings = [0, 1].map((share) => pairingsBefore(task) + share);
    const starts = await this.record(device, {
      ...{ task, count: 1, function: 'cofferdam_pairing', calls: pairings, only: isInProduct },
      maxSamples: (FIRST_LINE + TANGENTS + 1) * LINE_SAMPLES,
    });
    const calls = pairings.flatMap((i) => upTo(TANGENTS).map((j) => i * LINES + FIRST_LINE + j));
    const session = { task, count: 1, function: 'cofferdam_evaluate_line', calls };
    const lines = await this.record(device, session);
    return { starts, lines: [lines.slice(0, TANGENTS), lines.slice(TANGENTS)] };
  }

  /** The blinding of the public point. */
  async blinding(device: Device, task: Use): Promise<Trace> {
    const calls = [pairingsBefore(task)];
    const session = { task, count: 1, function: 'cofferdam_g2_prepare', calls };
    return (await this.record(device, session))[0];
  }

  /** The drawing of R. The key and its first share are drawn before it. */
  async sampling(device: Device, task: Use): Promise<Trace> {
    const session = { task, count: 1, function: 'cofferdam_sample', calls: [2], only: isInProduct };
    return (await this.record(device, session))[0];
  }

  /** The adding of R to each share. */
  moves(device: Device, task: Use): Promise<Trace[]> {
    return this.record(device, { task, count: 1, function: 'cofferdam_step_move', calls: 2 });
  }

  /** The reading of each share's x, in `count` loads of one export. */
  loads(device: Device, count: number): Promise<Trace[]> {
    const calls = 2 * count;
    return this.record(device, {
      task: 'reload',
      count,
      function: 'cofferdam_point_read_x',
      calls,
    });
  }

  /** The verifier's key is encoded first, and then the shares of two saves. */
  async saves(device: Device): Promise<Saves> {
    const session = { count: 2, function: 'cofferdam_g1_encode', calls: [1, 2, 3, 4] };
    const traces = await this.record(device, { task: 'saveAndLoad', ...session });
    return { own: traces.slice(0, 2), shares: traces.slice(2), victim: traces[0].end.output };
  }

  async m4(device: Device): Promise<M4> {
    const reductions = await this.record('shipped', {
      task: 'tag',
      count: 1 + PROFILED,
      function: 'cofferdam_g2_prepare',
      calls: upTo(PROFILED).map((i) => 1 + i),
    });
    const [products] = (await this.saves('shipped')).own;
    return new M4(this.images, device, { products, reductions });
  }

  async core(device: Device): Promise<Core> {
    if (device !== 'm0plus') return this.m4(device);
    return new M0Plus(this.images.m0plus, await this.blinding(device, 'tag'));
  }

  private record(device: Device, session: Session): Promise<Trace[]> {
    return this.once([device, session], () => recordDevice(this.images, device, session));
  }

  private once<Result>(what: unknown[], make: () => Promise<Result>): Promise<Result> {
    const key = JSON.stringify(what);
    if (!this.made.has(key)) this.made.set(key, make());
    return this.made.get(key) as Promise<Result>;
  }
}
