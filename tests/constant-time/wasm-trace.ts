/** Runs the public API on instrumented copies of the shipped modules, and records each call into them. */
import { createHash } from 'node:crypto';
import { expect, vi } from 'vitest';
import { seededBytes } from '../support/bytes.js';
import { instrument } from './instrument-wasm.js';

/** Where all of a run's secrets come from, the platform's randomness included. */
export type Secrets = (length: number) => Uint8Array;

export const seeded = (seed: number) => (): Secrets => {
  let draws = 0;
  return (length) => seededBytes(seed * 1_000_003 + draws++, length);
};
export const filledWith = (byte: number) => (): Secrets => (length) =>
  new Uint8Array(length).fill(byte);

const { compile, instantiate } = WebAssembly;
const instrumented = new Map<string, Promise<WebAssembly.Module>>();

function compileInstrumented(bytes: Uint8Array) {
  const id = createHash('sha256').update(bytes).digest('hex');
  if (!instrumented.has(id)) instrumented.set(id, compile(instrument(bytes)));
  return instrumented.get(id);
}

/** An instance that adds its functions to `names`, and each call's count and digest to `calls`. */
async function instantiateTraced(module, imports, { names, calls }) {
  const { exports } = (await instantiate(module, imports)) as unknown as WebAssembly.Instance;
  const digest = exports.trace_digest as WebAssembly.Global;
  const events = exports.trace_events as WebAssembly.Global;
  const traced =
    (name, call) =>
    (...args) => {
      digest.value = events.value = 0n;
      const result = call(...args);
      calls.push({ name, events: Number(events.value), digest: digest.value });
      return result;
    };
  const entries = Object.entries(exports).map(([name, value]) => [
    name,
    typeof value === 'function' ? traced(name, value) : value,
  ]);
  names.push(...Object.keys(exports).filter((name) => typeof exports[name] === 'function'));
  return { exports: Object.fromEntries(entries) };
}

/** `scenario` must import the library itself: each run gets fresh instances, so addresses repeat. */
async function traceOf(scenario: (secrets: Secrets) => Promise<void>, secrets: Secrets) {
  const trace = { names: [], calls: [] };
  vi.resetModules();
  vi.spyOn(WebAssembly, 'compile').mockImplementation(compileInstrumented);
  vi.spyOn(WebAssembly, 'instantiate').mockImplementation((module, imports) =>
    instantiateTraced(module, imports, trace),
  );
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((out: Uint8Array) => {
    out.set(secrets(out.length));
    return out;
  });
  try {
    await scenario(secrets);
  } finally {
    vi.restoreAllMocks();
  }
  return trace;
}

/** The entry points that a scenario leaves out. Emscripten's own, which hold no scheme, do not count. */
export async function uncalledExports(scenario) {
  const { names, calls } = await traceOf(scenario, seeded(1)());
  const called = new Set(calls.map(({ name }) => name));
  return names.filter((name) => !called.has(name) && !/^_|^emscripten_/.test(name));
}

/** The entry points whose trace changes with the secrets. Prints how much was compared. */
export async function varyingExports(scenario, sources: (() => Secrets)[]) {
  const traces = [];
  for (const source of sources) traces.push((await traceOf(scenario, source())).calls);
  const [first] = traces;
  const varying = new Set<string>();
  for (const trace of traces) {
    expect(trace.map(({ name }) => name)).toEqual(first.map(({ name }) => name));
    for (const [i, call] of trace.entries()) {
      if (call.digest !== first[i].digest || call.events !== first[i].events)
        varying.add(call.name);
    }
  }
  const events = traces.flat().reduce((sum, call) => sum + call.events, 0);
  console.log(`${traces.length} traces, ${traces.flat().length} calls, ${events} events`);
  return [...varying].sort();
}
