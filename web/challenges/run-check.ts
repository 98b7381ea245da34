import { proxy, transfer, wrap } from 'comlink';
import { openSandbox } from '../sandbox/frame.js';
import { TIME_LIMIT_SECONDS } from '../sandbox/protocol.js';
import type { Result } from './checking.js';
import type { Challenge } from './list.js';
import type { Api } from './worker.js';
import StartWorker from './worker.js?worker';

/** The judge keeps the time limit. This is for a judge that hostile messages have tied up. */
const PATIENCE_MS = 6000 * TIME_LIMIT_SECONDS;

/** Checks code on new instances, in a sandbox of its own. It rejects if `signal` aborts. */
export async function runCheck(
  challenge: Challenge,
  source: string,
  { signal, print }: { signal: AbortSignal; print: (line: string) => void },
): Promise<Result> {
  const finished = new AbortController();
  const over = AbortSignal.any([signal, finished.signal]);
  const port = openSandbox(over);
  const worker = new StartWorker();
  const timer = setTimeout(() => finished.abort(new Error('The check did not end.')), PATIENCE_MS);
  try {
    return await new Promise<Result>((resolve, reject) => {
      over.addEventListener('abort', () => reject(over.reason as Error));
      worker.onerror = () => reject(new Error('The check did not load. Check the connection.'));
      wrap<Api>(worker)
        .judge(challenge, source, transfer(port, [port]), proxy(print))
        .then(resolve, reject);
    });
  } finally {
    clearTimeout(timer);
    worker.terminate();
    finished.abort();
  }
}
