import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { Pricer } from './model/price.js';
import { priceCall, type Call, type RecordedCall } from './calls.js';
import { failure, type Ending } from './endings.js';
import { readImage, type Image } from './image.js';
import { probeJob, type Job } from './job.js';
import { jobCommands, runRenode } from './renode.js';

export interface Run {
  /** What the image gave to `host_write`. */
  output: Uint8Array;
  /** The calls of the watched functions, in the order in which they began. */
  calls: Call[];
  ending: Ending['kind'];
}

/** Runs the jobs in one start of Renode, and rejects as soon as one fails. */
export async function runImages(jobs: Job[]): Promise<Run[]> {
  const runs: Run[] = [];
  for await (const outcome of tryImages(jobs)) {
    if (outcome instanceof Error) throw outcome;
    runs.push(outcome);
  }
  return runs;
}

/** Runs the jobs in one start of Renode, and yields each one's run, or why it failed. */
export async function* tryImages(jobs: Job[], signal?: AbortSignal): AsyncGenerator<Run | Error> {
  const images = new Map<string, Image>();
  const folder = mkdtempSync(join(tmpdir(), 'cofferdam-renode-'));
  try {
    const prepared = jobs.map((job, index) => {
      const image = images.get(job.elf) ?? readImage(job.elf);
      images.set(job.elf, image);
      const file = join(folder, String(index));
      writeFileSync(file, JSON.stringify(probeJob(job, image)));
      // A copy keeps the user's file name out of the monitor's script.
      copyFileSync(job.elf, `${file}.elf`);
      return { job, image, file };
    });
    const commands = prepared.flatMap(({ job, file }) => jobCommands(job.cpu, `${file}.elf`, file));
    const uart = jobs.find((job) => job.uart)?.uart;
    const renode = runRenode(folder, commands, { signal, uart });
    try {
      for (const { job, image, file } of prepared) {
        await renode.next();
        yield outcome(job, image, readFileSync(`${file}.result`, 'utf8'));
      }
    } finally {
      await renode.return(undefined);
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function outcome(job: Job, image: Image, json: string): Run | Error {
  const result = JSON.parse(json) as { ending: Ending; output: string; calls: RecordedCall[] };
  try {
    const problem = failure(result.ending, image, job, result.calls.length);
    if (problem) throw new Error(problem);
    const pricer = new Pricer(image.program, job.cpu);
    return {
      output: Buffer.from(result.output, 'base64'),
      calls: result.calls.map((call) => priceCall(call, image.program, pricer)),
      ending: result.ending.kind,
    };
  } catch (cause) {
    return new Error(`${basename(job.elf)}: ${(cause as Error).message}`, { cause });
  }
}
