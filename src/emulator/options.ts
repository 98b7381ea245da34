/** Checks the options of the public functions, for callers who have no type checker. */
import { unusable } from './errors.js';

const tests = {
  'a string': (value: unknown) => typeof value === 'string',
  'a number': (value: unknown) => typeof value === 'number',
  'a function': (value: unknown) => typeof value === 'function',
  'an object': (value: unknown) => typeof value === 'object' && value !== null,
  'a Uint8Array': (value: unknown) => value instanceof Uint8Array,
  'a list of names': (value: unknown) =>
    Array.isArray(value) && value.every((each) => typeof each === 'string'),
  'a number or a list': (value: unknown) => typeof value === 'number' || Array.isArray(value),
  iterable: (value: unknown) => Symbol.iterator in Object(value),
};

type Shape = Record<string, keyof typeof tests>;

const setup: Shape = {
  ...{ cpu: 'a string', elf: 'a string', stubs: 'an object', seed: 'a number' },
  ...{ instructionLimit: 'a number', onPrint: 'a function', input: 'a Uint8Array' },
};

export const checkShape = {
  function: 'a string',
  secrets: 'a list of names',
  onProgress: 'a function',
} as const;

const required = ['cpu', 'elf', 'function', 'functions', 'secrets'];

/** `own` lists the options besides those of `Setup`. */
export function checkOptions(options: unknown, own: Shape): void {
  const shape = { ...setup, ...own };
  const given = { ...(options as Record<string, unknown>) };
  const unknown = Object.keys(given).find((name) => !Object.hasOwn(shape, name));
  if (unknown)
    throw unusable(
      `There is no option ${unknown}. The options are ${Object.keys(shape).join(', ')}.`,
    );
  for (const [name, kind] of Object.entries(shape)) {
    if (given[name] === undefined && !required.includes(name)) continue;
    if (!tests[kind](given[name])) throw unusable(`The option ${name} must be ${kind}.`);
  }
}
