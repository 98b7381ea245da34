import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toCsv } from '../../web/lib/csv.js';
import { formatBytes, formatDuration, formatTyped, hex } from '../../web/lib/format.js';
import { bytes, choice, flag, integer, real, text } from '../../web/lib/kinds.js';
import { byteUnits, InputError, megahertz, parseHex, parseNumber } from '../../web/lib/parse.js';
import { seededRandom } from '../../web/lib/random.js';
import { show } from '../../web/sandbox/show.js';

describe('numbers', () => {
  test.each([
    ['2^32', 2 ** 32],
    [' 2 ^ 32\n', 2 ** 32],
    ['2**32', 2 ** 32],
    ['2^-32', 2 ** -32],
    ['2^(−32)', 2 ** -32],
    ['2³²', 2 ** 32],
    ['2⁻³²', 2 ** -32],
    ['1e6', 1e6],
    ['1E6', 1e6],
    ['1,000,000', 1e6],
    ['1 000 000', 1e6],
    ['1\u202f000', 1000],
    ['1,234.5', 1234.5],
    ['.5', 0.5],
    ['10k', 1e4],
    ['1.1 K', 1100],
    ['2 million', 2e6],
    ['0.1%', 0.001],
    ['1 in 1,000', 0.001],
    ['0x3c', 60],
  ])('%j is %d', (typed, value) => expect(parseNumber(typed)).toBe(value));

  test.each(['', 'ten', '1e', '2^', '12abc', '1.2.3', 'Infinity', 'NaN', '1 2', '2^3^4'])(
    '%j is refused',
    (typed) => {
      expect(() => parseNumber(typed)).toThrow(/Expected a number/);
    },
  );

  test.each(['1,5', '0,125', '1,00,000'])('the comma in %j is named as ambiguous', (typed) => {
    expect(() => parseNumber(typed)).toThrow(/comma separates thousands/);
  });

  test('a field reads its own units, and names one that is ambiguous', () => {
    const sizes = ['64 KiB', '64kB', '2^10 bytes'].map((typed) => parseNumber(typed, byteUnits));
    expect(sizes).toEqual([65_536, 64_000, 1024]);
    expect(parseNumber('32.768 kHz', megahertz)).toBe(0.032768);
    expect(() => parseNumber('64 KB', byteUnits)).toThrow('1,000 or 1,024');
    expect(() => parseNumber('5m')).toThrow('milli or million');
    expect(() => parseNumber('64 KiB')).toThrow('Expected a number');
  });

  test('whatever the lab writes into a field or a URL reads back exactly', () => {
    const number = fc.oneof(
      fc.double({ min: Number.MIN_VALUE, noNaN: true, noDefaultInfinity: true }),
      fc.integer({ min: -200, max: 200 }).map((n) => 2 ** n),
    );
    fc.assert(
      fc.property(number, (value) => parseNumber(formatTyped(value)) === value),
      { seed: 1 },
    );
  });
});

describe('hex', () => {
  test.each([
    '00ffab10',
    '00 FF AB 10',
    '00:ff:ab:10\n',
    '0x00FFAB10',
    '0x00 0xff 0xab 0x10',
    '00ff ab10',
    '0x00, 0xff, 0xab, 0x10',
    '00-ff-ab-10',
  ])('%j is read', (typed) => {
    expect(hex(parseHex(typed))).toBe('00ffab10');
  });

  test('a stray character and a missing digit are named', () => {
    expect(() => parseHex('00fg')).toThrow(/“g”/);
    expect(() => parseHex('00f')).toThrow(/3 digits/);
    expect(() => parseHex('1, 2')).toThrow(/“1” alone/);
  });
});

describe('settings', () => {
  const range = { min: 1, max: 2 ** 32 };

  test('limits are inclusive, and the message gives them', () => {
    expect(['1', '2^32'].map(integer(1, range).parse)).toEqual([1, 2 ** 32]);
    for (const typed of ['0', '2^33', '1e999'])
      expect(() => real(1, range).parse(typed)).toThrow('from 1 to 2^32');
    expect(() => integer(1, range).parse('1.5')).toThrow('whole number');
  });

  test('choices ignore case, and know nothing of Object’s own names', () => {
    const kind = choice('bds', { bds: 'BDS', banded: 'Banded' });
    expect(kind.parse(' BDS')).toBe('bds');
    expect(() => kind.parse('constructor')).toThrow('one of bds, banded');
  });

  test('text is kept as typed, and measured in bytes', () => {
    expect(text('', 5).parse(' e\u0301 ')).toBe(' e\u0301 ');
    expect(() => text('', 5).parse('ééé')).toThrow('found 6');
  });

  test('any text gives a value or an InputError', () => {
    const kinds = [integer(1, range), flag(true), bytes(new Uint8Array(2))];
    const typed = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.string({ unit: fc.constantFrom(...'0123e^,.- x') }),
    );
    const property = fc.property(typed, fc.constantFrom(...kinds), (each, kind) => {
      try {
        return !Number.isNaN(kind.parse(each));
      } catch (error) {
        return error instanceof InputError;
      }
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

test('text in a CSV file stays text', () => {
  expect(toCsv([['=1+1', 'a "b", c', -1]])).toBe(`"'=1+1","a ""b"", c",-1\r\n`);
});

test('it stays text in a spreadsheet that splits at semicolons or tabs', () => {
  for (const name of ['a;=1', 'a; +1', 'a;"@b', 'a\t-1', '\t=1', 'a\n=1', 'a\r\n =1', 'a;＝1']) {
    const cells = toCsv([['file', name]]).split(/[;\t\r\n]/);
    for (const cell of cells) expect(cell, name).not.toMatch(/^[ "]*[=+\-@＝]/);
  }
  expect(toCsv([['a; b-c']])).toBe('"a; b-c"\r\n');
});

test('a small value that repeats its parts is not shown as a huge text', () => {
  const repeat = (part: unknown) => Array(100).fill(part);
  const long = 'x'.repeat(100_000);
  for (const part of ['xxxxxxxxxx', { [long]: 1 }, new Error(long), new RegExp(long)])
    expect(show(repeat(repeat(repeat(part)))).length).toBeLessThan(10_000);
  expect(show({ [long]: new Error(long) }).length).toBeLessThan(10_000);
  expect(show([1n, { a: 'b' }])).toBe('[1n, { a: "b" }]');
});

test('sizes, times and powers are written in fitting units', () => {
  expect([0, 1, 1536].map(formatBytes)).toEqual(['0 bytes', '1 byte', '1.5 KiB']);
  expect([25e-5, 142e-5, 60, 12_600].map(formatDuration)).toEqual([
    '250 µs',
    '1.42 ms',
    '60 s',
    '3.5 hours',
  ]);
});

test('the models’ noise repeats with its seed, and has mean 0 and variance 1', () => {
  const random = seededRandom(7);
  const draws = Array.from({ length: 20_000 }, () => random.gaussian());
  expect(seededRandom(7).gaussian()).toBe(draws[0]);
  expect(seededRandom(8).gaussian()).not.toBe(draws[0]);
  expect(draws.reduce((sum, x) => sum + x, 0) / draws.length).toBeCloseTo(0, 1);
  expect(draws.reduce((sum, x) => sum + x * x, 0) / draws.length).toBeCloseTo(1, 1);
});
