/** Inputs of the kinds that fuzzing has found faults with. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { toAddress } from '../../dist/cli/address.js';
import { readBaseline } from '../../dist/cli/firmware/baseline.js';
import { failure } from '../support/errors.js';
import { temporaryFolder } from '../support/temporary.js';

test.each(['me@host/keys#a%ff', 'me@host/keys#%c3', 'me:50%ab@host/keys#a', 'me@host/%e9#a'])(
  'an escape that is not UTF-8 is named: %s',
  (rest) => {
    expect(() => toAddress(`postgres://${rest}`)).toThrow(failure('INVALID_ARGUMENT', /as %25/));
  },
);

test('escapes in UTF-8, and a password that the driver takes as plain, still pass', () => {
  expect(toAddress('postgres://me:%c3%a9@host/keys#%c3%a9').database.name).toBe('é');
  expect(toAddress('postgres://me:%zz%ff@host/keys#a').database.name).toBe('a');
});

test.each(['constructor', '__proto__'])('env:%s is a variable like any other', (name) => {
  expect(() => toAddress(`env:${name}`)).toThrow(failure('INVALID_ARGUMENT', /it is empty/));
});

test.each([
  ['null', /names no core$/],
  ['{"calls":[]}', /names no core$/],
  ['{"cpu":{},"calls":[]}', /names no core$/],
  ['{"cpu":"m4"}', /no list of calls$/],
  ['{"cpu":"m4","calls":{}}', /no list of calls$/],
  ['{"cpu":"m4","calls":[null]}', /lacks its name or cycles$/],
])('a baseline of another shape says what it lacks: %s', (json, cause) => {
  const path = join(temporaryFolder(), 'baseline.json');
  writeFileSync(path, json);
  expect(() => readBaseline(path, 'm4')).toThrow(failure('INVALID_ARGUMENT', cause));
});
