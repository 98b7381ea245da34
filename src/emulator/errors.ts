import { CofferdamError } from '../runtime/errors.js';

/** The firmware, or what was asked of it, cannot be used. */
export function unusable(message: string, cause?: unknown): CofferdamError {
  return new CofferdamError('INVALID_ARGUMENT', message, { cause });
}
