import { proxy, transfer, wrap } from 'comlink';
import { openSandbox } from '../sandbox/frame.js';
import type { Result } from './checking.js';
import type { Challenge } from './list.js';
import type { Api } from './worker.js';
import StartWorker from './worker.js?worker';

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
  try {
    return await new Promise<Result>((resolve, reject) => {
      over.addEventListener('abort', () => reject(over.reason as Error));
      worker.onerror = () => reject(new Error('The check did not load. Check the connection.'));
      wrap<Api>(worker)
        .judge(challenge, source, transfer(port, [port]), proxy(print))
        .then(resolve, reject);
    });
  } finally {
    worker.terminate();
    finished.abort();
  }
}
