/** The script of the sandbox's worker. It holds no secret, and its verdicts count for nothing. */
import { adapters, type Solution } from '../../challenges/adapters.js';
import { Fault, LINE_LENGTH, SHOWN_LINES, type Report, type Request } from '../protocol.js';
import { show } from '../show.js';
import { evaluate, lineOf } from './evaluate.js';

/** Printing this much is taken for a loop that never ends. */
const ENDLESS_LINES = 100_000;

let port: MessagePort;
let solution: { name: string; run: Solution };
let lines = 0;
const waiting: ((answer: { value?: unknown; refusal?: string }) => void)[] = [];

const send = (report: Report): void => port.postMessage(report);

function fail(error: unknown): void {
  const line = (error instanceof Fault ? error.line : undefined) ?? lineOf(error);
  const thrown = error instanceof Error ? show(error) : `Your code threw ${show(error)}.`;
  send({ type: 'fault', message: error instanceof Fault ? error.message : thrown, line });
}

function print(...values: unknown[]): void {
  if (++lines <= SHOWN_LINES) {
    const words = values.map((value) => (typeof value === 'string' ? value : show(value)));
    send({ type: 'print', text: words.join(' ').slice(0, LINE_LENGTH + 1) });
  } else if (lines === SHOWN_LINES + 1) {
    send({ type: 'print', text: `… Only the first ${SHOWN_LINES} lines are shown.` });
  } else if (lines === ENDLESS_LINES) {
    fail(new Fault('Your code was stopped after printing 100,000 lines. Does this loop ever end?'));
  }
}

function ask(question: unknown): Promise<unknown> {
  // An error records its line when it is made, so it is made before the answer comes.
  const error = new Fault('Only data can leave the sandbox. A function cannot.');
  return new Promise((resolve, reject) => {
    try {
      send({ type: 'ask', question });
    } catch {
      throw error;
    }
    waiting.push(({ value, refusal }) =>
      refusal ? reject(Object.assign(error, { message: refusal })) : resolve(value),
    );
  });
}

async function load(source: string, name?: string): Promise<void> {
  const run = await evaluate(source, name);
  if (!name) return;
  if (typeof run !== 'function') throw new Fault(`Your code must define a function named ${name}.`);
  solution = { name, run: run as Solution };
}

async function call(args: unknown[]): Promise<void> {
  const { name, run } = solution;
  const adapter = adapters[name];
  const value = await (adapter ? adapter(run, args, ask) : run(...args));
  try {
    send({ type: 'done', value });
  } catch {
    throw new Fault(`${name} must return plain data, but it returned ${show(value)}.`);
  }
}

function perform(request: Request): void {
  if (request.type === 'answer') waiting.shift()?.(request);
  else if (request.type === 'call') call(request.args).catch(fail);
  else load(request.source, request.name).then(() => send({ type: 'done' }), fail);
}

for (const name of ['log', 'info', 'warn', 'error', 'debug', 'dir', 'table'] as const)
  console[name] = print;
// The student's own line may lie under many of the library's.
Object.assign(Error, { stackTraceLimit: 50 });

addEventListener('error', (event) => {
  event.preventDefault();
  fail(event.error);
});
addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  fail(event.reason);
});
addEventListener(
  'message',
  ({ ports }) => {
    [port] = ports;
    port.onmessage = ({ data }) => perform(data as Request);
  },
  { once: true },
);
