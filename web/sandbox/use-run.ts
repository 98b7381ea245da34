import { batch, signal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import type { Ending } from './protocol.js';

/** What a task that uses the sandbox is given. Once `signal` aborts, its calls are ignored. */
export interface Run<Result> {
  signal: AbortSignal;
  print: (line: string) => void;
  end: (result: Result) => void;
}

/** The latest run of one piece of code. */
export class Runner<Result extends Ending> {
  readonly busy = signal(false);
  readonly output = signal<string[]>([]);
  readonly ending = signal<Result | Ending>();
  /** The text that `output` and `ending` speak of. */
  readonly source = signal('');
  #controller?: AbortController;

  async start(source: string, task: (run: Run<Result>) => Promise<void>): Promise<void> {
    this.#controller?.abort();
    const controller = (this.#controller = new AbortController());
    const { signal } = controller;
    const end = (ending: Ending): void => {
      if (!signal.aborted) this.#end(ending);
    };
    const print = (line: string): void => {
      if (!signal.aborted) this.output.value = [...this.output.value, line];
    };
    batch(() => {
      this.busy.value = true;
      this.source.value = source;
      this.output.value = [];
      this.ending.value = undefined;
    });
    try {
      await task({ signal, print, end });
    } catch (error) {
      end({ good: false, message: `The lab could not run your code. ${(error as Error).message}` });
    }
    controller.abort();
  }

  stop(): void {
    this.#controller?.abort();
    if (this.busy.peek()) this.#end({ good: false, message: 'You stopped it.' });
  }

  #end(ending: Ending): void {
    batch(() => {
      this.ending.value = ending;
      this.busy.value = false;
    });
  }
}

export function useRunner<Result extends Ending>(): Runner<Result> {
  const runner = useMemo(() => new Runner<Result>(), []);
  useEffect(() => () => runner.stop(), []);
  return runner;
}
