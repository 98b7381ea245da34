/** Where a key lives, as it is named on the command line. No label or message holds a password. */
import { existsSync } from 'node:fs';
import { badInput } from './command.js';

export type Address = { label: string } & (
  | { folder: string; database?: undefined }
  | { folder?: undefined; database: { connectionString: string; name: string } }
);

export const KEY_HELP = `A key is a folder, postgres://user@host/database#name, or env:NAME for
either of those in an environment variable.`;

const EXAMPLE = 'postgres://user@host/database#name';

/** Anything like an address is no folder, or a slip would put the only key in one named "postgres:". */
const LIKE_AN_ADDRESS = /^\s*([a-z][\w+.:-]+:\/\/|postgres(ql)?:)|\bpassword=/i;

/** In any case, since PowerShell spells it `Env:`. */
export function variableIn(name: string): string | undefined {
  return /^\s*env:(.*)$/is.exec(name)?.[1].trim();
}

export function toAddress(name: string): Address {
  const variable = variableIn(name);
  if (variable === undefined) return parse(name);
  const value = Object.hasOwn(process.env, variable) && process.env[variable]?.trim();
  if (value) return { ...parse(value), label: name };
  if (existsSync(name)) return { label: name, folder: name };
  throw badInput(`Expected the environment variable ${variable} to name a key, but it is empty.`);
}

function parse(name: string): Address {
  if (!LIKE_AN_ADDRESS.test(name)) return { label: name, folder: name };
  const [, scheme, rest] = /^(postgres(?:ql)?):\/\/(.*)$/is.exec(name.trim()) ?? [];
  if (!scheme) {
    throw badInput(`Expected a key to be a folder or ${EXAMPLE}, got another kind of address.`);
  }
  if (!rest.includes('#')) {
    throw badInput(`Expected the key's name after a # in its address, as in ${EXAMPLE}.`);
  }
  const parts = /^(?<login>[^/?#]*@)?(?<server>[^?#@]*)(?<query>\?[^#@]*)?#(?<key>[^#@]+)$/.exec(
    rest,
  );
  if (!parts?.groups || /%(?![\da-f]{2})/i.test(parts.groups.key)) {
    throw badInput(
      `Expected an address like ${EXAMPLE}. Within a part, write @ as %40, # as %23, % as %25, / as %2F and ? as %3F.`,
    );
  }
  const { server, key } = parts.groups;
  const connectionString = `postgres://${rest.slice(0, rest.lastIndexOf('#'))}`;
  // The driver unescapes the login and server, unless a space or a stray % shows them to be plain.
  if (!/ |%(?![\da-f]{2})/i.test(connectionString)) unescaped(rest.split(/[?#]/)[0]);
  const database = { connectionString, name: unescaped(key) };
  return { label: `postgres://${server}#${key}`, database };
}

function unescaped(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    throw badInput('Expected each escape in an address to spell UTF-8. Write a plain % as %25.');
  }
}
