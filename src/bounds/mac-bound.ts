import { toInteger } from '../runtime/arguments.js';
import { description, type BoundDescription, type Notes } from './description.js';
import { advantage, inverse, toCount, toFlag, type Inputs } from './inputs.js';
import { log2 } from './log2.js';

/** How a MAC is used. Counts are whole numbers, and are per key. */
export interface MacUsage {
  /** The number of messages that one key tags. */
  queries: number;
  /** The length in bytes of the longest message. */
  messageBytes: number;
  /** How many wrong tags the attacker may submit. Default: 1. */
  forgeryAttempts?: number;
  /** How many independent keys are in use. The attacker need break only one. Default: 1. */
  keys?: number;
  /** `true` gives the bound as its paper prints it, errors included. It is for comparison only. */
  printed?: boolean;
}

/** How a MAC is used, for a MAC whose tags can be shortened. */
export interface TruncatedMacUsage extends MacUsage {
  /** The length of a tag in bytes, from 8 to 16. Default 16. */
  tagLength?: number;
}

/** A bound on the probability of forging a MAC. */
export interface MacBound<Usage extends MacUsage = MacUsage> extends BoundDescription {
  /**
   * The length of a block in bytes. In the formula, rho is the longest message's length in blocks,
   * and is at least 1.
   */
  readonly blockBytes: number;
  /**
   * An upper bound on the chance of a forgery, as a base-2 logarithm. A result of 0 means that
   * there is no guarantee.
   */
  log2Advantage(usage: Usage): number;
  /**
   * The greatest `queries` that keeps the attacker's chance at or below `2 ** log2Risk`. It is 0 if
   * no use is that safe, and `Infinity` if every use is.
   */
  maxQueries(usage: Omit<Usage, 'queries'> & { log2Risk: number }): number;
}

/** @internal A usage in the letters of the formulas. `t` is the tag's length in bits. */
export interface MacVariables {
  q: number;
  qv: number;
  rho: number;
  t: number;
  noncesRepeat: boolean;
  /** PC-MAC's interval. */
  d: number;
}

interface MacDefinition extends Notes {
  blockBytes: number;
  extraInputs?: ('tagLength' | 'noncesRepeat' | 'interval')[];
  corrected: (variables: MacVariables) => number;
  printed: (variables: MacVariables) => number;
}

/** @internal */
export function macBound<Usage extends MacUsage>(definition: MacDefinition): MacBound<Usage> {
  const { blockBytes, extraInputs = [], corrected, printed, ...notes } = definition;
  const names = ['queries', 'messageBytes', 'forgeryAttempts', 'keys', 'printed', ...extraInputs];

  function evaluate(inputs: Inputs): number {
    const { queries, messageBytes, forgeryAttempts = 1, keys = 1, tagLength = 16 } = inputs;
    const { interval = 15 } = inputs;
    const oneKey = (toFlag(inputs.printed, 'printed') ? printed : corrected)({
      q: toCount(queries, 'queries'),
      qv: toCount(forgeryAttempts, 'forgeryAttempts'),
      rho: Math.max(1, Math.ceil(toCount(messageBytes, 'messageBytes') / blockBytes)),
      t: 8 * toInteger(tagLength, 'tagLength', 8, 16),
      noncesRepeat: toFlag(inputs.noncesRepeat, 'noncesRepeat'),
      d: toInteger(interval, 'interval', 1, 1024),
    });
    return log2(toCount(keys, 'keys')) + oneKey;
  }

  return {
    ...description(notes, names),
    blockBytes,
    log2Advantage: advantage(names, evaluate),
    maxQueries: inverse(names, 'queries', evaluate),
  };
}
