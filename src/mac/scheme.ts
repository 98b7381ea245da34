import { describe, invalid, toBytesOfLength, toInteger, toOptions } from '../runtime/arguments.js';
import { CofferdamError } from '../runtime/errors.js';

/** What the shared code needs to know of a MAC. Its `cofferdam_mac` in C has the rest. */
export interface Scheme {
  /** The name of its C descriptor. */
  readonly name: string;
  /** Its name in messages. */
  readonly title: string;
  readonly keyLength: number;
  /** 0 if it takes no nonce. */
  readonly nonceLength: 0 | 8;
  /** The length of a tag that has not been shortened. */
  readonly tagLength: number;
  /** The options that a key accepts. */
  readonly options: readonly (keyof KeySettings)[];
  /** Every message is shorter than this many bytes. */
  readonly limit: string;
}

export const schemes = {
  mac611: {
    name: 'mac611',
    title: 'MAC611',
    keyLength: 16,
    nonceLength: 8,
    tagLength: 8,
    options: [],
    limit: '2^56',
  },
  elimac: {
    name: 'elimac',
    title: 'EliMAC',
    keyLength: 32,
    nonceLength: 0,
    tagLength: 16,
    options: ['tagLength', 'precompute'],
    limit: '2^36',
  },
  lightmac: {
    name: 'lightmac',
    title: 'LightMAC',
    keyLength: 32,
    nonceLength: 0,
    tagLength: 16,
    options: ['tagLength'],
    limit: '12 * 2^32',
  },
  chaskey: {
    name: 'chaskey',
    title: 'Chaskey',
    keyLength: 16,
    nonceLength: 0,
    tagLength: 16,
    options: ['tagLength'],
    limit: '2^64',
  },
} as const satisfies Record<string, Scheme>;

const MIN_TAG_LENGTH = 8;
const MAX_PRECOMPUTE = 2 ** 26;

/** A key's options, checked. */
export interface KeySettings {
  tagLength: number;
  precompute: number;
}

export function toRawKey({ title, keyLength }: Scheme, raw: unknown): Uint8Array {
  return toBytesOfLength(raw, `the ${title} key`, keyLength);
}

export function toSettings(scheme: Scheme, options: unknown): KeySettings {
  const { tagLength = scheme.tagLength, precompute = 0 } = toOptions(options, scheme.options);
  return {
    tagLength: toInteger(tagLength, 'options.tagLength', MIN_TAG_LENGTH, scheme.tagLength),
    precompute: toPrecompute(precompute),
  };
}

function toPrecompute(value: unknown): number {
  if (typeof value !== 'number' || !Number.isInteger(value) || value < 0) {
    throw invalid('options.precompute', 'a whole number of bytes', describe(value));
  }
  if (value <= MAX_PRECOMPUTE) return value;
  const message = `Expected options.precompute to be at most ${MAX_PRECOMPUTE} bytes, got ${value}. Longer messages work without it.`;
  throw new CofferdamError('LIMIT_EXCEEDED', message);
}
