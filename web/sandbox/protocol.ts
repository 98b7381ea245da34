/** What passes between the lab and the sandbox, and the limits on it. */

/** How long a student's code may run in all, in one run or check. */
export const TIME_LIMIT_SECONDS = 15;
/** Lines of output past this many are counted, but not shown. */
export const SHOWN_LINES = 200;
export const LINE_LENGTH = 1000;

export type Request =
  /** Runs the source's top level. With a `name`, the source must define that function. */
  | { type: 'load'; source: string; name?: string }
  | { type: 'call'; args: unknown[] }
  /** Replies to the oldest `ask`, with a value or with the reason for a refusal. */
  | { type: 'answer'; value?: unknown; refusal?: string };

/** What honest code sends. The student's code shares the sender's worker, and can send anything. */
export type Report =
  | { type: 'done'; value?: unknown }
  | { type: 'fault'; message: string; line?: number }
  | { type: 'print'; text: string }
  | { type: 'ask'; question: unknown };

/** A mistake in the student's code, as opposed to one in the lab. */
export class Fault extends Error {
  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

/** How a run or a check ended. */
export interface Ending {
  good: boolean;
  message: string;
  line?: number;
}
