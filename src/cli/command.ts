import { parseArgs, type ParseArgsConfig } from 'node:util';
import { CofferdamError, messageOf } from '../runtime/errors.js';

export interface Command {
  summary: string;
  help: string;
  run(args: string[]): Promise<void>;
}

type Options = NonNullable<ParseArgsConfig['options']>;
type Values<Known extends Options> = {
  [Name in keyof Known]?: Known[Name] extends { multiple: true }
    ? string[]
    : Known[Name]['type'] extends 'string'
      ? string
      : boolean;
};

interface Definition<Known extends Options> {
  summary: string;
  /** What follows `cofferdam`, starting with the command's name. */
  usage: string;
  details: string;
  /** How many arguments it takes besides options. */
  operands: 0 | 1 | 2 | 'some';
  options: Known;
  run(operands: string[], options: Values<Known>): Promise<void>;
}

export function command<const Known extends Options>(definition: Definition<Known>): Command {
  const { summary, usage, details } = definition;
  return {
    summary,
    help: `Usage: cofferdam ${usage}\n\n${details.trim()}\n`,
    run: (args) => definition.run(...parse(args, definition)),
  };
}

function parse<Known extends Options>(
  args: string[],
  { usage, operands, options }: Definition<Known>,
): [string[], Values<Known>] {
  const misuse = (problem: string): CofferdamError =>
    badInput(`${problem}. Usage: cofferdam ${usage}. See cofferdam help ${usage.split(' ')[0]}.`);
  // Not strict, since Node's messages would send users to `--` for a misspelt option.
  const parsed = parseArgs({ args, options, strict: false, tokens: true });
  const seen = new Set<string>();
  for (const token of parsed.tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value, inlineValue } = token;
    if (!Object.hasOwn(options, name)) throw misuse(`Unexpected option ${rawName}`);
    if (seen.has(name) && !options[name].multiple) throw misuse(`--${name} is given twice`);
    seen.add(name);
    if (options[name].type === 'boolean') {
      if (value !== undefined) throw misuse(`${rawName} takes no value`);
    } else if (!value || (!inlineValue && /^-./.test(value))) {
      throw misuse(`${rawName} needs a value`);
    }
  }
  const count = parsed.positionals.length;
  if (operands === 'some' ? count === 0 : count !== operands) {
    const expected = { some: 'a file', 0: 'no arguments', 1: '1 argument', 2: '2 arguments' }[
      operands
    ];
    throw misuse(`Expected ${expected}, got ${count || 'none'}`);
  }
  if (parsed.positionals.includes('')) throw misuse('An argument is empty');
  return [parsed.positionals, parsed.values];
}

export function badInput(message: string, cause?: unknown): CofferdamError {
  const because = cause === undefined ? '' : `: ${messageOf(cause)}`;
  return new CofferdamError('INVALID_ARGUMENT', message + because, { cause });
}

export function required(value: string | undefined, option: string, meaning: string): string {
  if (value === undefined) throw badInput(`Expected ${option}, with ${meaning}.`);
  return value;
}
