/** Fuzzes the text that the plugin reads: recipients, identities, and age's commands. */
import { readFileSync } from 'node:fs';
import { PassThrough, Readable } from 'node:stream';
import { bech32 } from '@scure/base';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatIdentity, parseIdentity, parseRecipient } from '../../dist/age/text.js';
import { unwrapFileKeys, wrapFileKeys } from '../../dist/cli/age/plugin.js';
import { Client } from '../../dist/cli/age/protocol.js';
import { fromRoot } from '../../scripts/lib/paths.js';
import { failure } from '../support/errors.js';

const fixture = (name) => readFileSync(fromRoot('tests/fixtures/age', name), 'utf8').trim();
const [recipient, identity] = [fixture('recipient.txt'), fixture('identity.txt').split('\n')[2]];

/** Text with a few places cut out or written over. */
const mutationsOf = (text: string) =>
  fc
    .array(fc.tuple(fc.nat(text.length), fc.nat(9), fc.stringMatching(/^[ \n>a-z0-9=é-]{0,4}$/)), {
      minLength: 1,
      maxLength: 3,
    })
    .map((edits) =>
      edits.reduce((now, [at, cut, add]) => now.slice(0, at) + add + now.slice(at + cut), text),
    );

test('a changed recipient or identity is refused, with or without a matching checksum', async () => {
  const sealed = (prefix) =>
    fc.uint8Array({ maxLength: 33 }).map((b) => bech32.encode(prefix, bech32.toWords(b), false));
  for (const [text, prefix, parse] of [
    [recipient, 'age1cofferdam', parseRecipient],
    [identity, 'age-plugin-cofferdam-', async (text) => parseIdentity(text)],
  ]) {
    const refused = fc.asyncProperty(fc.oneof(mutationsOf(text), sealed(prefix)), async (bad) => {
      fc.pre(bad.trim().toLowerCase() !== text.toLowerCase());
      await expect(parse(bad)).rejects.toThrow(failure('INVALID_ENCODING'));
    });
    await fc.assert(refused, { seed: 1, numRuns: 300 });
  }
});

test('an identity keeps any path, and the fixture names its variable', () => {
  expect(parseIdentity(identity).store).toBe('env:AGE_KEY');
  const fingerprint = new Uint8Array(32).fill(7);
  const keeps = fc.property(fc.string({ unit: 'grapheme' }), (path) => {
    const location = { fingerprint, store: `/${path}` };
    expect(parseIdentity(formatIdentity(location))).toEqual(location);
  });
  fc.assert(keeps, { seed: 1 });
});

async function converse(machine, input: string) {
  const output = new PassThrough();
  await machine(new Client(Readable.from([input, '-> ok\n\n'.repeat(4)]), output));
  return String(output.read() ?? '');
}

const stanza = `cofferdam AAAAAA ${'A'.repeat(128)}\n${'A'.repeat(43)}`;
const grease = `-> grease x\n${'A'.repeat(64)}\n\n`;
const wrapping = `-> add-recipient ${recipient}\n\n${grease}-> wrap-file-key\n${'A'.repeat(22)}\n-> done\n\n`;
const unwrapping = `-> add-identity ${identity}\n\n${grease}-> recipient-stanza 0 ${stanza}\n-> done\n\n`;

test('the plugin ignores unknown commands, and names what it refuses as the protocol asks', async () => {
  expect(await converse(wrapFileKeys, wrapping)).toMatch(/^-> recipient-stanza 0 cofferdam /);
  expect(await converse(unwrapFileKeys, unwrapping)).toBe('');
  for (const [machine, input, error] of [
    [wrapFileKeys, wrapping.replace('age1', 'age2'), 'recipient 0'],
    [wrapFileKeys, wrapping.replace('key\nAAAA', 'key\n'), 'internal'],
    [unwrapFileKeys, unwrapping.replace('AGE-', ''), 'identity 0'],
    [unwrapFileKeys, unwrapping.replace('AAAAAA ', ''), 'stanza 0 0'],
  ]) {
    expect((await converse(machine, input)).match(/^->.*/gm)).toEqual([`-> error ${error}`]);
  }
});

test.each([
  ['recipient-v1', wrapFileKeys, wrapping],
  ['identity-v1', unwrapFileKeys, unwrapping],
])('%s answers or refuses any damaged conversation, and never hangs', async (_, machine, input) => {
  const ends = fc.asyncProperty(mutationsOf(input), async (damaged) => {
    const outcome = await converse(machine, damaged).catch((error) => error);
    if (typeof outcome === 'string') expect(outcome).toMatch(/^(-> (error|recipient-stanza) |$)/);
    else expect(outcome).toEqual(failure('INVALID_ARGUMENT'));
  });
  await fc.assert(ends, { seed: 1, numRuns: 200 });
});
