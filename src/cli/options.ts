/** Reads the values of options as people type them. */
import { cpus, type Cpu } from '../emulator/model/cores.js';
import { invalid } from '../runtime/arguments.js';
import { badInput } from './command.js';

/** The one of `choices` that was typed, whatever its case and punctuation. */
export function choose<T extends string>(option: string, typed: string, choices: readonly T[]): T {
  const plain = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');
  const choice = choices.find((each) => plain(each) === plain(typed));
  if (choice) return choice;
  throw badInput(`${option} must be one of ${choices.join(', ')}; got "${typed}".`);
}

/** The names of an option that is repeated, or lists them with commas. */
export function splitNames(typed: string[]): string[] {
  return typed.flatMap((list) => list.split(','));
}

/** Also takes a core's full name, such as Cortex-M0+. */
export function chooseCpu<T extends string>(typed: string, choices: readonly T[]): T {
  return choose('--cpu', typed.replace(/^\s*cortex-?/i, '').replace('+', 'plus'), choices);
}

export function parseCpu(typed: string): Cpu {
  return chooseCpu(typed, cpus);
}

/** A positive whole number, written as 2500000, 2_500_000, 2.5e6, 2.5M or 2^21. */
export function parseCount(option: string, typed: string): number {
  const text = typed.trim().replace(/[_,](?=\d{3})/g, '');
  const power = /^(\d+)\^(\d+)$/.exec(text);
  const exponent = { k: 'e3', m: 'e6', g: 'e9' }[text.slice(-1).toLowerCase()];
  const count = power
    ? Number(power[1]) ** Number(power[2])
    : Number(exponent ? text.slice(0, -1) + exponent : text);
  if (Number.isSafeInteger(count) && count > 0) return count;
  throw badInput(`${option} must be a positive whole number, such as 20 or 500M; got "${typed}".`);
}

/**
 * An index or a count of signatures, which may be 0 or above 2^53. It takes fewer spellings than
 * `parseCount`, because reading `--min-index 1.000` as 1 would let a restored key sign.
 */
export function parseExactCount(option: string, typed: string): bigint {
  const match = /^(?:(\d{1,20}|0x[\da-f]{1,16})|2\^(\d\d?))$/i.exec(typed.trim());
  if (!match) throw invalid(option, 'a whole number, such as 1024 or 2^10', `"${typed}"`);
  return match[1] ? BigInt(match[1]) : 1n << BigInt(match[2]);
}
