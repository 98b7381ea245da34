import { availableParallelism } from 'node:os';
import { cpus, tryImages, type Cpu, type Price } from 'cofferdam/emulator';
import { aesExperiments } from './aes.js';
import { calibrationExperiments } from './calibration.js';
import type { Experiment, Findings } from './experiment.js';
import { macExperiments } from './macs.js';
import { merkleExperiments } from './merkle.js';
import { pairingExperiments } from './pairing.js';
import { pairingStepExperiments } from './pairing-steps.js';
import { inOrder, type Part, type Results } from './results.js';
import { rivalExperiments } from './rivals.js';
import { readSizes } from './sizes.js';

export const experiments: Experiment[] = [
  ...macExperiments,
  ...pairingExperiments,
  ...merkleExperiments,
  ...aesExperiments,
  ...pairingStepExperiments,
  ...rivalExperiments,
  ...calibrationExperiments,
];

/** What makes the images. `scripts` hands one in, so that this folder needs no toolchain. */
export interface Builder {
  /** Builds targets of `cofferdam_image`, and returns the paths of their ELF files. */
  buildImages(cpu: Cpu, names: string[]): string[];
  versions(): Pick<Results, 'compiler' | 'renode'>;
}

type Figures = Pick<Results, 'rows' | 'parts'>;

/** Builds and runs the experiments, and checks their outputs. It reports each step to `progress`. */
export async function measure(
  chosen: Experiment[],
  builder: Builder,
  progress: (line: string) => void = () => undefined,
): Promise<Results> {
  const elves = new Map<Experiment, string>();
  for (const cpu of cpus) {
    const own = chosen.filter((experiment) => experiment.cpu === cpu);
    if (own.length === 0) continue;
    progress(`Building for ${cpu}`);
    const images = own.map(({ image }) => image);
    builder.buildImages(cpu, images).forEach((elf, index) => elves.set(own[index], elf));
  }

  const figures = new Map<Experiment, Figures>();
  const failed = new AbortController();
  async function runLane(lane: Experiment[]): Promise<void> {
    const trials = await Promise.all(lane.map((experiment) => experiment.prepare()));
    const paths = lane.map((experiment) => elves.get(experiment) ?? '');
    const jobs = trials.map(({ job }, i) => ({ ...job, cpu: lane[i].cpu, elf: paths[i] }));
    let index = 0;
    for await (const run of tryImages(jobs, failed.signal)) {
      const experiment = lane[index];
      try {
        if (run instanceof Error) throw run;
        figures.set(
          experiment,
          toFigures(experiment, paths[index], await trials[index++].conclude(run)),
        );
      } catch (cause) {
        throw new Error(`${title(experiment)}: ${(cause as Error).message}`, { cause });
      }
      progress(`[${figures.size}/${chosen.length}] ${title(experiment)} gave the right answers`);
    }
  }
  progress('Starting Renode');
  await Promise.all(
    lanes(chosen).map((lane) => runLane(lane).catch((error: unknown) => failed.abort(error))),
  );
  failed.signal.throwIfAborted();

  const all = chosen.flatMap((experiment) => figures.get(experiment) ?? []);
  const { compiler, renode } = builder.versions();
  return {
    version: 1,
    compiler,
    flags: { m4: flags('m4'), m0plus: flags('m0plus') },
    renode,
    rows: inOrder(all.flatMap(({ rows }) => rows)),
    parts: inOrder(all.flatMap(({ parts }) => parts)),
  };
}

/** Shares the work out among Renodes. Each takes seconds to start, so quick work gets only one. */
function lanes(chosen: Experiment[]): Experiment[][] {
  const slow = chosen.filter((experiment) => experiment.slow).length;
  const count = Math.max(1, Math.min(availableParallelism(), slow, 4));
  const byCore = chosen.toSorted((a, b) => cpus.indexOf(a.cpu) - cpus.indexOf(b.cpu));
  return Array.from({ length: count }, (_, lane) => byCore.filter((_, i) => i % count === lane));
}

function toFigures({ cpu, scheme, variant }: Experiment, elf: string, found: Findings): Figures {
  const { flash, libraryFlash, staticRam } = readSizes(elf);
  const price = (cost: Price): Pick<Part, keyof Price> => ({
    instructions: Math.round(cost.instructions),
    cycles: Math.round(cost.cycles),
    ...(cpu === 'm0plus' && { cyclesSlowMultiplier: Math.round(cost.cyclesSlowMultiplier) }),
  });
  return {
    rows: found.operations.map(({ operation, bytes, contextBytes, cost }) => ({
      ...{ cpu, scheme, variant, operation, bytes, ...price(cost) },
      ...{ flash, libraryFlash, ram: contextBytes + staticRam, stack: cost.stack },
    })),
    parts: (found.parts ?? []).map(({ operation, cost }) => ({
      ...{ cpu, scheme, variant, operation },
      ...price(cost),
    })),
  };
}

const title = ({ cpu, scheme, variant }: Experiment): string => `${cpu} ${scheme} ${variant}`;

const flags = (cpu: Cpu): string => `-mcpu=cortex-${cpu} -mthumb -O2 (-Os for small)`;
