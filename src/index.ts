/**
 * The error class and the types that all of the package's entry points share.
 *
 * @module cofferdam
 */
export type { Bytes } from './runtime/arguments.js';
export { CofferdamError, type ErrorCode } from './runtime/errors.js';
