/** The lab's end of the line to a sandbox. It believes nothing that comes down that line. */
import { Fault, LINE_LENGTH, SHOWN_LINES, TIME_LIMIT_SECONDS, type Request } from './protocol.js';

/** Answers the code's questions about a secret. To refuse one, it throws a `Fault`. */
export type Oracle = (question: unknown) => unknown;

/** Honest code stays far below this, so only a flood reaches it. */
const MAX_REPORTS = 10_000;

export class Student {
  /** Rejects at the first fault, which may come from a timer after a request has been answered. */
  readonly failed: Promise<never>;
  readonly #port: MessagePort;
  readonly #print: (line: string) => void;
  #fail!: (error: unknown) => void;
  #finish?: (value: unknown) => void;
  #oracle?: Oracle;
  #program?: Request;
  #millisecondsLeft = 1000 * TIME_LIMIT_SECONDS;
  #answers = Promise.resolve();
  #reports = 0;
  #lines = 0;

  constructor(port: MessagePort, print: (line: string) => void) {
    this.#port = port;
    this.#print = print;
    this.failed = new Promise((_, reject) => (this.#fail = reject));
    this.failed.catch(() => port.close());
    port.onmessage = ({ data }) => {
      try {
        this.#receive(Object(data) as Record<string, unknown>);
      } catch (error) {
        this.#fail(error);
      }
    };
  }

  /** Runs the source's top level. With a `name`, the source must define that function. */
  async load(source: string, name?: string): Promise<void> {
    this.#program = { type: 'load', source, name };
    await this.restart();
  }

  /** Runs the top level again, so that the code's own variables start afresh. */
  async restart(): Promise<void> {
    if (this.#program) await this.#request(this.#program);
  }

  /** Calls the function that `load` named. */
  call(args: unknown[], oracle?: Oracle): Promise<unknown> {
    this.#oracle = oracle;
    return this.#request({ type: 'call', args });
  }

  /** The clock runs only while the code has the turn, so making an instance costs it nothing. */
  async #request(request: Request): Promise<unknown> {
    const start = performance.now();
    const late = `Your code was stopped after ${TIME_LIMIT_SECONDS} seconds. Look for a loop that never ends or fills the memory, or a promise that never settles.`;
    const timer = setTimeout(() => this.#fail(new Fault(late)), this.#millisecondsLeft);
    this.#port.postMessage(request);
    try {
      return await Promise.race([this.failed, new Promise((done) => (this.#finish = done))]);
    } finally {
      clearTimeout(timer);
      this.#oracle = undefined;
      this.#millisecondsLeft -= performance.now() - start;
    }
  }

  #receive({ type, value, message, line, text, question }: Record<string, unknown>): void {
    if (++this.#reports > MAX_REPORTS) throw new Fault('Your code sent too many messages.');
    if (type === 'done') this.#finish?.(value);
    if (type === 'ask') this.#queueAnswer(question, this.#oracle);
    if (type === 'print' && this.#lines++ <= SHOWN_LINES) this.#print(clip(text));
    if (type === 'fault')
      throw new Fault(clip(message), Number.isSafeInteger(line) ? Number(line) : undefined);
  }

  /** Answers go back in the order of their questions, however long each takes. */
  #queueAnswer(question: unknown, oracle?: Oracle): void {
    this.#answers = this.#answers
      .then(async () => this.#port.postMessage(await answer(question, oracle)))
      .catch(this.#fail);
  }
}

async function answer(question: unknown, oracle?: Oracle): Promise<Request> {
  try {
    if (!oracle) throw new Fault('Nothing is there to answer now.');
    return { type: 'answer', value: await oracle(question) };
  } catch (error) {
    if (error instanceof Fault) return { type: 'answer', refusal: error.message };
    throw error;
  }
}

function clip(text: unknown): string {
  if (typeof text !== 'string') return '';
  return text.length > LINE_LENGTH ? `${text.slice(0, LINE_LENGTH)}…` : text;
}
