import { toInteger } from '../runtime/arguments.js';
import { description, type BoundDescription, type Notes } from './description.js';
import { advantage, inverse, toCount, toFlag, type Inputs } from './inputs.js';
import { log2 } from './log2.js';

/** How a MAC is used. Counts are whole numbers, and are per key. */
export interface MacUsage {
  /** The number of messages that one key tags. */
  queries: number;
  /** The length of the longest message. */
  messageBytes: number;
  /** Wrong tags that the attacker may submit. Default 1. */
  forgeryAttempts?: number;
  /** Independent keys, of which the attacker need break only one. Default 1. */
  keys?: number;
  /** Use the bound as its paper prints it, errors included. */
  printed?: boolean;
}

/** How a MAC whose tags can be cut short is used. */
export interface TruncatedMacUsage extends MacUsage {
  /** The length of a tag in bytes, from 8 to 16. Default 16. */
  tagLength?: number;
}

/** A bound on the probability of forging a MAC. */
export interface MacBound<Usage extends MacUsage = MacUsage> extends BoundDescription {
  /** The bytes in one block: the formula's rho is the longest message in blocks, at least 1. */
  readonly blockBytes: number;
  /**
   * The base-2 logarithm of the chance of a forgery, at most. 0 means that there is no guarantee.
   */
  log2Advantage(usage: Usage): number;
  /** The most queries that keep the bound within `2 ** log2Risk`; 0 if no usage is that safe. */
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
