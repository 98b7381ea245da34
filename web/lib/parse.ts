/** Readers for what people type. Each throws an `InputError` that can stand beside the control. */

export class InputError extends Error {}

/** What may follow a number, and what each multiplies it by. */
export type Units = Record<string, number>;

const counts: Units = {
  '%': 0.01,
  k: 1e3,
  M: 1e6,
  G: 1e9,
  thousand: 1e3,
  million: 1e6,
  billion: 1e9,
};
export const byteUnits: Units = {
  ...counts,
  ...{ B: 1, byte: 1, bytes: 1, kB: 1e3, MB: 1e6, GB: 1e9, TB: 1e12 },
  ...{ KiB: 2 ** 10, MiB: 2 ** 20, GiB: 2 ** 30, TiB: 2 ** 40 },
};
export const megahertz: Units = { Hz: 1e-6, kHz: 1e-3, MHz: 1, GHz: 1e3 };

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const GROUPED = /^[+-]?[1-9]\d{0,2}([, _]\d{3})+(\.\d+)?$/;
const POWER = /^(\d+) ?(?:\^|\*\*) ?\(?([+-]?\d+(?:\.\d+)?)\)?$/;
/** No number needs more, and the patterns above then take no time. */
const LONGEST_NUMBER = 400;

/** Reads `4096`, `0.5`, `1e6`, `1,000,000`, `2^-32`, `0x3c`, `1 in 1000`, or one with a unit. */
export function parseNumber(typed: string, units = counts): number {
  const text = typed
    // A power may be pasted with raised digits.
    .replace(/⁻?[⁰¹²³⁴-⁹]+/, (raised) => `^${raised.normalize('NFKC')}`)
    .replace(/\s+/g, ' ')
    .replaceAll('−', '-')
    .trim();
  if (text.length > LONGEST_NUMBER) throw notANumber();
  const odds = /^1(?: in | ?\/ ?)(.+)/.exec(text);
  return odds ? 1 / parseQuantity(odds[1], units) : parseQuantity(text, units);
}

function parseQuantity(text: string, units: Units): number {
  if (/^0x[\da-f]+$/i.test(text)) return Number(text);
  const [, digits, unit] = /^(.*[\d.)]) ?([a-z%]+)$/i.exec(text) ?? ['', text, ''];
  const number = parsePlain(digits);
  if (!unit) return number;
  // In binary, 1.1 × 1000 misses 1100 by a hair.
  return Number((number * factorOf(unit, units)).toPrecision(15));
}

function parsePlain(text: string): number {
  if (DECIMAL.test(text)) return Number(text);
  if (GROUPED.test(text)) return Number(text.replace(/[, _]/g, ''));
  const power = POWER.exec(text);
  if (power) return Number(power[1]) ** Number(power[2]);
  if (/^[+-]?[\d.]+,[\d,]+$/.test(text)) {
    throw new InputError('A comma separates thousands, as in 1,500. For a fraction, write 1.5.');
  }
  throw notANumber();
}

function factorOf(unit: string, units: Units): number {
  if (unit === 'm') throw new InputError('“m” could mean milli or million. For million, write M.');
  if (unit === 'KB' && 'KiB' in units) {
    throw new InputError('“KB” could mean 1,000 or 1,024 bytes. Write kB or KiB.');
  }
  const name = Object.keys(units).find((each) => each.toLowerCase() === unit.toLowerCase());
  if (name === undefined) throw notANumber();
  return units[name];
}

function notANumber(): InputError {
  return new InputError('Expected a number, such as 4096, 10k, 1,000,000, 1e6 or 2^32.');
}

/** Reads hex in either case, with spaces, colons, commas, dashes or `0x` between the bytes. */
export function parseHex(typed: string): Uint8Array<ArrayBuffer> {
  const groups = typed.replace(/\b0x/gi, '').split(/[\s:,–-]+/);
  const digits = groups.join('');
  const stray = /[^0-9a-f]/iu.exec(digits);
  if (stray)
    throw new InputError(`Expected hex digits, 0 to 9 and a to f, but found “${stray[0]}”.`);
  // Joined up, `1, 2` would be read as the one byte 12.
  const odd = groups.find(({ length }) => length % 2);
  if (odd) {
    const found = odd.length === 1 ? `“${odd}” alone` : `a run of ${odd.length} digits`;
    throw new InputError(`Expected two hex digits for each byte, but found ${found}.`);
  }
  return Uint8Array.from(digits.match(/../g) ?? [], (pair) => parseInt(pair, 16));
}
