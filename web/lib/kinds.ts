/** The kinds of value that a setting can hold, and how each is read from and written as text. */
import { excerpt, formatTyped, hex } from './format.js';
import { InputError, parseHex, parseNumber, type Units } from './parse.js';

export interface Kind<Value> {
  initial: Value;
  /** Throws an `InputError`. */
  parse(text: string): Value;
  format(value: Value): string;
  /** For text: the most that it may hold, which its field announces. */
  maxBytes?: number;
  /** Where the default has changed: what a released address means by leaving the setting out. */
  formerly?(query: URLSearchParams): Value | undefined;
}

export interface Range {
  min: number;
  max: number;
}

export type NumberKind = Kind<number> & Range;

export interface ChoiceKind<Value extends string> extends Kind<Value> {
  labels: Record<Value, string>;
}

export function real(initial: number, { min, max }: Range, units?: Units): NumberKind {
  const parse = (text: string): number => {
    const value = parseNumber(text, units);
    if (value >= min && value <= max) return value;
    throw new InputError(`Expected a number from ${formatTyped(min)} to ${formatTyped(max)}.`);
  };
  return { initial, min, max, parse, format: formatTyped };
}

export function integer(initial: number, range: Range, units?: Units): NumberKind {
  const kind = real(initial, range, units);
  const parse = (text: string): number => {
    const value = kind.parse(text);
    if (Number.isInteger(value)) return value;
    throw new InputError('Expected a whole number.');
  };
  return { ...kind, parse };
}

/** A seed for `seededRandom`. */
export function seed(): NumberKind {
  return integer(1, { min: 0, max: 2 ** 32 - 1 });
}

/** One of the keys of `labels`. */
export function choice<Value extends string>(
  initial: NoInfer<Value>,
  labels: Record<Value, string>,
): ChoiceKind<Value> {
  const values = Object.keys(labels) as Value[];
  const parse = (text: string): Value => {
    const value = values.find((each) => each.toLowerCase() === text.trim().toLowerCase());
    if (value !== undefined) return value;
    throw new InputError(`Expected one of ${values.join(', ')}, but found “${excerpt(text)}”.`);
  };
  return { initial, labels, parse, format: String };
}

export function flag(initial: boolean): Kind<boolean> {
  const words = choice('on', { on: 'On', off: 'Off' });
  return {
    initial,
    parse: (text) => words.parse(text) === 'on',
    format: (value) => (value ? 'on' : 'off'),
  };
}

/** Text, kept exactly as typed, of at most `maxBytes` in UTF-8. */
export function text(initial: string, maxBytes: number): Kind<string> {
  const parse = (typed: string): string => {
    const { length } = new TextEncoder().encode(typed);
    if (length <= maxBytes) return typed;
    throw new InputError(`Expected at most ${maxBytes} bytes of text, but found ${length}.`);
  };
  return { initial, maxBytes, parse, format: String };
}

/** As many bytes as `initial` has, in hex. */
export function bytes(initial: Uint8Array): Kind<Uint8Array> {
  const parse = (typed: string): Uint8Array => {
    const value = parseHex(typed);
    if (value.length === initial.length) return value;
    throw new InputError(`Expected ${initial.length} bytes, but found ${value.length}.`);
  };
  return { initial, parse, format: hex };
}

/** Up to `maxBytes` in hex, and at first none. */
export function someBytes(maxBytes: number): Kind<Uint8Array> {
  const parse = (typed: string): Uint8Array => {
    const value = parseHex(typed);
    if (value.length <= maxBytes) return value;
    throw new InputError(`Expected at most ${maxBytes} bytes, but found ${value.length}.`);
  };
  return { initial: new Uint8Array(), parse, format: hex };
}

/** A number that may be left out, as it is at first. */
export function optional(kind: NumberKind): Kind<number | undefined> & Range {
  return {
    ...kind,
    initial: undefined,
    parse: (text) => (text.trim() ? kind.parse(text) : undefined),
    format: (value) => (value === undefined ? '' : kind.format(value)),
  };
}
