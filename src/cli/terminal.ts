/** Results go to standard output, and commentary to standard error. */
import { badInput } from './command.js';

const BAR_WIDTH = 30;
const LOG_MILLISECONDS = 5000;

/** In `scheme://user:password@host`, in `user:password@host/database`, or after `password=`. */
const PASSWORD =
  /(?<=:\/\/?[^\s:/]*:).*(?=@)|(?<=\w:)[^\s:/]+(?=@[\w.:-]+\/)|(?<=\bpassword=)\S+/gi;

/** Resolves once the system has taken the data, so that a closed pipe or a full disk is a failure. */
export function print(data: string | Uint8Array): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(data, (error) => (error ? reject(error) : resolve()));
  });
}

/**
 * Writes one line. A control character in a file's name can neither start another nor drive the
 * terminal, and an address that was given in the place of a file or an option loses its password.
 */
export function say(line: string): void {
  const escape = (control: string): string =>
    `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`;
  const safe = line.replace(PASSWORD, '***');
  process.stderr.write(`${safe.replace(/\p{Cc}/gu, escape)}\n`);
}

export function refuseTerminal(what: string): void {
  if (process.stdout.isTTY) throw badInput(`${what} is binary: redirect it to a file or a pipe.`);
}

/** Redraws one line on a terminal. A log gets a line for each tenth, unless they come quickly. */
export function progressBar(): (progress: { done: number; total: number }) => void {
  const { isTTY } = process.stderr;
  const step = isTTY ? 1 : 10;
  const start = performance.now();
  let shown = -1;
  let shownAt = start;
  return ({ done, total }) => {
    const percent = step * Math.floor((100 * done) / total / step);
    const now = performance.now();
    const isTooSoon = !isTTY && percent < 100 && now - shownAt < LOG_MILLISECONDS;
    if (percent === shown || isTooSoon) return;
    [shown, shownAt] = [percent, now];
    const bar = '#'.repeat((BAR_WIDTH * percent) / 100).padEnd(BAR_WIDTH, '.');
    const seconds = Math.ceil(((now - start) * (total - done)) / done / 1000);
    const left = percent > 0 && percent < 100 ? `, about ${seconds} s left` : '';
    const line = `[${bar}] ${percent}%${left}`;
    if (isTTY) process.stderr.write(`\r${line}\x1b[K${percent === 100 ? '\n' : ''}`);
    else say(line);
  };
}
