import { openSandbox } from './frame.js';
import { Fault, TIME_LIMIT_SECONDS, type Ending } from './protocol.js';
import { Student } from './student.js';
import type { Run } from './use-run.js';

/** Runs code for its output. The sandbox then stays a while, for timers and unawaited calls. */
export async function runSnippet(source: string, run: Run<Ending>): Promise<void> {
  const student = new Student(openSandbox(run.signal), run.print);
  try {
    await student.load(source);
    run.end({ good: true, message: 'Your code ran to its end.' });
    const grace = new Promise((resolve) => setTimeout(resolve, 1000 * TIME_LIMIT_SECONDS));
    await Promise.race([student.failed, grace]);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    run.end({ good: false, message: error.message, line: error.line });
  }
}
