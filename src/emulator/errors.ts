import { CofferdamError } from '../runtime/errors.js';

/** The firmware, or what was asked of it, cannot be used. */
export function unusable(message: string, cause?: unknown): CofferdamError {
  return new CofferdamError('INVALID_ARGUMENT', message, { cause });
}

export function pastLimit(message: string): CofferdamError {
  return new CofferdamError('LIMIT_EXCEEDED', message);
}

/**
 * Renode or binutils is missing, or does not work. It is no `CofferdamError`, since a new `ErrorCode`
 * would stop a program that handles every code from compiling.
 */
export function unavailable(message: string, cause?: unknown): Error {
  return Object.assign(new Error(message, { cause }), { code: 'EMULATOR_UNAVAILABLE' });
}

/** A whole number from `least` to `most`. */
export function checkCount(name: string, value: number, least: number, most = 2 ** 53): number {
  if (!Number.isInteger(value) || value < least) {
    throw unusable(`${name} must be a whole number, and at least ${least}; got ${value}.`);
  }
  if (value > most) throw pastLimit(`${name} is at most ${grouped(most)}; got ${grouped(value)}.`);
  return value;
}

export const grouped = (count: number): string => count.toLocaleString('en');
