import { basename } from 'node:path';
import { messageOf } from '../runtime/errors.js';
import { priceCall, type Call, type RecordedCall } from './calls.js';
import { failure, warning, type Ending } from './endings.js';
import { unusable } from './errors.js';
import { readImage, type Image } from './image.js';
import { probeJob, type Job, type Setup } from './job.js';
import { Pricer } from './model/price.js';
import { Renode } from './renode.js';

/** What one job did. */
export interface Run {
  /** What the firmware wrote to the host port. */
  output: Uint8Array;
  /** The calls of the watched functions, in the order in which they began. */
  calls: Call[];
  /** How the run ended. */
  ending: Ending['kind'];
  /**
   * For a job with a `callLimit`: why the emulator had to stop the firmware. It is absent if the
   * firmware ended by itself.
   */
  warning?: string;
}

/** What probe/Probe.cs reports. The bytes are in base64. */
interface Result {
  ending: Ending;
  output: string;
  printed: string;
  calls: RecordedCall[];
}

/** Runs each job's firmware in turn, and gives what each did. It rejects as soon as one fails. */
export async function runImages(jobs: Job[]): Promise<Run[]> {
  const runs: Run[] = [];
  for await (const outcome of tryImages(jobs)) {
    if (outcome instanceof Error) throw outcome;
    runs.push(outcome);
  }
  return runs;
}

/**
 * Runs each job's firmware in turn, and carries on if one fails. It yields what each did, or its
 * error.
 */
export async function* tryImages(jobs: Job[], signal?: AbortSignal): AsyncGenerator<Run | Error> {
  const images = new Map<string, Image>();
  // Every job is read first, so that a mistake in the last does not wait for the others.
  const prepared = jobs.map((job) => {
    const image = images.get(job.elf) ?? readImage(job.elf);
    images.set(job.elf, image);
    return { job, image, message: Buffer.from(JSON.stringify(probeJob(job, image))) };
  });
  for (const { job, image, message } of prepared) {
    signal?.throwIfAborted();
    yield outcome(job, image, await execute(job, message, signal));
  }
}

async function execute(job: Job, message: Uint8Array, signal?: AbortSignal): Promise<Result> {
  const renode = Renode.acquire();
  let reusable = false;
  signal?.addEventListener('abort', renode.stop);
  try {
    job.uart?.(renode.uart);
    renode.send('job', message);
    const { body } = await renode.receive();
    // A UART that has been hung up stays so.
    reusable = !job.uart;
    return readResult(body, job);
  } catch (error) {
    signal?.throwIfAborted();
    throw error;
  } finally {
    signal?.removeEventListener('abort', renode.stop);
    if (reusable) renode.release();
    else renode.stop();
  }
}

/** @internal */
export function readResult(body: Uint8Array, setup: Setup): Result {
  const result = JSON.parse(Buffer.from(body).toString()) as Result;
  if (result.printed) setup.onPrint?.(Buffer.from(result.printed, 'base64').toString());
  return result;
}

function outcome(job: Job, image: Image, { ending, output, calls }: Result): Run | Error {
  try {
    const stopped = job.callLimit && calls.length > 0 ? warning(ending, image, job) : undefined;
    const problem = stopped ? undefined : failure(ending, image, job);
    const uncalled = job.callLimit && calls.length === 0 && !ending.unfinished;
    if (problem)
      throw new Error(
        uncalled ? `${job.watch?.join(' or ') ?? ''} was never called. ${problem}` : problem,
      );
    const pricer = new Pricer(image.program, job.cpu);
    return {
      output: Buffer.from(output, 'base64'),
      calls: calls.map((call) => priceCall(call, image.program, pricer, job.callees ?? false)),
      ending: ending.kind,
      ...(stopped && { warning: stopped }),
    };
  } catch (cause) {
    return unusable(`${basename(job.elf)}: ${messageOf(cause)}`, cause);
  }
}
