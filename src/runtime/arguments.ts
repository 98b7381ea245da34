import { CofferdamError } from './errors.js';

/**
 * The bytes that a call accepts: any `Uint8Array`, which includes a `Buffer`, or an `ArrayBuffer`.
 */
export type Bytes = Uint8Array | ArrayBuffer;

/** Names the built-in type of a value from any realm, where `instanceof` knows only ours. */
function typeName(value: unknown): string {
  return Object.prototype.toString.call(value).slice(8, -1);
}

/** Describes a value for an error message. A string may be a key, so it is never quoted. */
export function describe(value: unknown): string {
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (value === null || value === undefined) return String(value);
  const name = typeof value === 'string' ? 'string' : typeName(value);
  return `${/^[AEIO]/.test(name) ? 'an' : 'a'} ${name}`;
}

export function invalid(name: string, expected: string, got: string): CofferdamError {
  return new CofferdamError('INVALID_ARGUMENT', `Expected ${name} to be ${expected}, got ${got}.`);
}

export function isBytes(value: unknown): value is Bytes {
  return value instanceof Uint8Array || ['Uint8Array', 'ArrayBuffer'].includes(typeName(value));
}

/**
 * A view of the caller's bytes, not a copy. Its length is pinned: the caller's own view may follow
 * a buffer that another thread grows, between our check of its length and our copy.
 */
export function toBytes(value: unknown, name: string): Uint8Array {
  const { buffer, byteOffset, length } = toUnpinnedBytes(value, name);
  return new Uint8Array(buffer, byteOffset, length);
}

/** The same without the cost of pinning, for code that stays safe if the length grows. */
export function toUnpinnedBytes(value: unknown, name: string): Uint8Array {
  if (value instanceof Uint8Array && value.length > 0) return value;
  if (isBytes(value)) return viewOf(value, name);
  const hint = typeof value === 'string' ? '; encode text with new TextEncoder().encode()' : '';
  throw invalid(name, 'a Uint8Array or an ArrayBuffer', describe(value) + hint);
}

/** Bytes whose buffer is gone have a length of 0, and must not pass for the empty message. */
function viewOf(bytes: Bytes, name: string): Uint8Array {
  try {
    const view = ArrayBuffer.isView(bytes) ? bytes : new Uint8Array(bytes);
    view.at(0); // Throws for such a view.
    return view;
  } catch {
    throw invalid(name, 'readable bytes', 'a buffer that was transferred, detached or shrunk');
  }
}

export function toBytesOfLength(value: unknown, name: string, length: number): Uint8Array {
  const bytes = toBytes(value, name);
  if (bytes.length !== length) throw invalid(name, `${length} bytes`, String(bytes.length));
  return bytes;
}

/** The options object, empty if there was none. A name outside `known` is refused. */
export function toOptions<Name extends string>(
  value: unknown,
  known: readonly Name[],
  name = 'options',
): Partial<Record<Name, unknown>> {
  if (value === undefined) return {};
  if (typeof value !== 'object' || value === null || !isRecord(value)) {
    throw invalid(name, 'an object', describe(value));
  }
  for (const option in value) {
    // The first comparison spares a MAC's short calls the search.
    if (option !== known[0] && !known.includes(option as Name)) throw unknownOption(option, known);
  }
  return value;
}

function isRecord(value: object): boolean {
  return value.constructor === Object || typeName(value) === 'Object';
}

function unknownOption(option: string, known: readonly string[]): CofferdamError {
  const expected = known.length ? `one of ${known.join(', ')}` : 'none';
  return new CofferdamError(
    'INVALID_ARGUMENT',
    `Unknown option "${option}": expected ${expected}.`,
  );
}

/** Someone who passes a nonce, an option or a last piece must not believe that it counted. */
export function refuseExtra(extra: unknown[], call: string): void {
  const value = extra.find((argument) => argument !== undefined);
  if (value === undefined) return;
  const message = `Expected the call ${call}, got a further argument: ${describe(value)}.`;
  throw new CofferdamError('INVALID_ARGUMENT', message);
}

export function toInteger(value: unknown, name: string, min: number, max: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) {
    return value;
  }
  throw invalid(name, `an integer from ${min} to ${max}`, describe(value));
}

export function toCallback(value: unknown, name: string): unknown {
  if (value === undefined || typeof value === 'function') return value;
  throw invalid(name, 'a function', describe(value));
}

export function toSignal(value: unknown): AbortSignal | undefined {
  if (value === undefined || 'throwIfAborted' in Object(value))
    return value as AbortSignal | undefined;
  throw invalid('signal', 'an AbortSignal', describe(value));
}

export function toChoice<Choice extends string>(
  value: unknown,
  name: string,
  choices: readonly Choice[],
): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  const got = typeof value === 'string' ? `'${value}'` : describe(value);
  throw invalid(name, `one of ${choices.map((choice) => `'${choice}'`).join(', ')}`, got);
}
