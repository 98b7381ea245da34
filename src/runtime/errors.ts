/** In the order of `cofferdam_status`, which starts them at 1. The last has no C twin. */
const codes = [
  'INVALID_ARGUMENT',
  'INVALID_ENCODING',
  'DESTROYED',
  'LIMIT_EXCEEDED',
  'KEY_EXHAUSTED',
  'OUT_OF_ORDER',
  'ALREADY_APPLIED',
  'STORE_EMPTY',
  'STORE_NOT_EMPTY',
  'STORE_STALE',
  'STORE_FAILED',
  'RANDOM_FAILED',
  'WASM_UNAVAILABLE',
] as const;

/** Why a call failed. The package's `docs/package.md` says what each code means. */
export type ErrorCode = (typeof codes)[number];

/**
 * The error that this package's calls throw. Test its `code` in a program, since the message is
 * written for people.
 */
export class CofferdamError extends Error {
  override readonly name = 'CofferdamError';
  /** Why the call failed. */
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}

/** The code of a failed `cofferdam_status`. */
export function codeOfStatus(status: number): ErrorCode {
  return codes[status - 1];
}

/** What something that was thrown has to say, for the message of the error that wraps it. */
export function messageOf(thrown: unknown): string {
  // When a host refuses on each of its addresses, Node's error has no message of its own.
  if (thrown instanceof AggregateError && !thrown.message) {
    return thrown.errors.map(messageOf).join('; ');
  }
  return thrown instanceof Error ? thrown.message : String(thrown);
}
