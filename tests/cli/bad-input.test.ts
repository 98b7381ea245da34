import { mkdirSync } from 'node:fs';
import { fileStore } from 'cofferdam/store/file';
import { beforeAll, expect, test } from 'vitest';
import { flipBit } from '../support/bytes.js';
import { workspaceWithKey } from './shell.js';

let shell;
beforeAll(async () => {
  shell = await workspaceWithKey();
  const other = await workspaceWithKey();
  shell.write('other.pub', other.read('key.pub'));
  const { bytes } = await fileStore(other.path('key')).read();
  await fileStore(shell.path('other')).write(bytes, 0);
  await fileStore(shell.path('damaged')).write(flipBit(bytes, 500), 0);
  mkdirSync(shell.path('empty'));
  shell.write('old.pub', 'kept');
  shell.write('zeros', new Uint8Array(shell.signer.publicKey.signatureLength));
});

test.for([
  ['', 2, /Usage:[^]*Expected a command/],
  ['constructor', 2, /Unknown command "constructor"/],
  ['keygen key', 2, /key already holds a key/],
  ['keygen old', 2, /old.pub already exists/],
  ['keygen a.bin', 2, /a.bin to be a key's folder, got a file/],
  ['keygen .', 2, /other files, such as/],
  ['keygen missing/key', 2, /Cannot create missing\/key.pub/],
  ['keygen new --params XMSS-SHA2_11_256', 2, /XMSS-SHA2_11_256/],
  ['keygen new --traversal bds:99', 2, /from 2 to 16/],
  ['keygen new --traversal bds', 2, /like bds:4/],
  ['sign b.bin', 2, /Expected --key/],
  ['sign -k "" b.bin', 2, /-k needs a value/],
  ['sign -k key -k other b.bin', 2, /--key is given twice/],
  ['sign -k key --froce b.bin', 2, /Unexpected option --froce/],
  ['sign -k key --force=false a.bin', 2, /--force takes no value/],
  ['sign -k key', 2, /Expected a file, got none/],
  ['sign -k missing b.bin', 2, /Cannot open the key in missing/],
  ['sign -k damaged b.bin', 2, /Cannot open the key in damaged/],
  ['sign -k key b.bin missing.bin', 2, /Cannot read missing.bin/],
  ['sign -k key b.bin empty', 2, /empty: it is a folder/],
  ['sign -k key - < empty', 2, /standard input: it is a folder/],
  ['sign -k key - 0> /dev/null', 2, /Cannot read standard input/],
  ['sign -k key b.bin ./b.bin', 2, /comes twice/],
  ['sign -k key b.bin a.bin', 2, /a.bin.sig already exists. Give --force/],
  ['sign -k key -f -o key.pub b.bin', 2, /is no signature/],
  ['sign -k key -f -o key/state-* b.bin', 2, /is no signature/],
  ['sign -k key -o missing/b.sig b.bin', 2, /Cannot create missing\/b.sig/],
  ['sign -k key -o both.sig a.bin b.bin', 2, /suits one file/],
  ['sign -k key -p other.pub b.bin', 2, /Cannot open the key in key/],
  ['sign -k key --min-index 1,000 b.bin', 2, /whole number.*"1,000"/],
  ['sign -k key --min-index 2 b.bin', 4, /Cannot open the key in key/],
  ['sign -k key 1 2 3 4 5 6 7 8', 3, /7 signatures left, and this needs 8/],
  ['verify -p other.pub a.bin', 1, /WRONG/],
  ['verify -p key.pub b.bin', 2, /Cannot read b.bin.sig/],
  ['verify -p key.pub b.bin --help', 2, /Unexpected option --help/],
  ['verify -p key.pub - < a.bin', 2, /Expected --signature/],
  ['verify -p key.pub -s - - < a.bin', 2, /only once/],
  ['verify -p key a.bin', 2, /got the folder key/],
  ['verify -p /dev/zero a.bin', 2, /Cannot read a public key/],
  ["verify -p key.pub $'x\\nGood signature'", 2, /^[^\n]*x\\x0aGood[^\n]*\n$/],
  ["public-key key --format c --name 'a; b'", 2, /C identifier/],
  ['move key other', 2, /empty store/],
  ['move key ./key/', 2, /outside key/],
  ['move key key/inside', 2, /outside key/],
  ['move missing new', 2, /missing: that folder does not exist/],
  ['move empty new', 2, /it is empty/],
  ['move key dsik/key', 2, /the folder above it does not exist/],
  ['move key postgres://ci:hunter2@db/keys', 2, /name after a #/],
  ['move key postgres:/ci:hunter2@db/keys', 2, /another kind of address/],
  ['move key s3://ci:hunter2@bucket/key', 2, /another kind of address/],
  ['move key "host=db password=hunter2"', 2, /another kind of address/],
  ['move key ci:hunter2@db/keys', 2, /the folder above it does not exist/],
  ['move key postgres://ci:1#hunter2@db/keys#a', 2, /# as %23/],
  ['move key env:UNSET_KEY', 2, /UNSET_KEY to name a key/],
  ['move key Env:UNSET_KEY', 2, /UNSET_KEY to name a key/],
  ['move key other --to-passphrase-file old.pub', 2, /Cannot open other\..*not encrypted/],
  ['split key new --count 1 --passphrase-file old.pub', 2, /Cannot open key\..*not encrypted/],
  ['sign -k key postgres://ci:hunter2@db/keys', 2, /Cannot read postgres:\/\/ci:\*\*\*@db/],
  ['sign -k key -f -o zeros b.bin', 2, /is no signature/],
  ['sign -k key -f -o key/head-* b.bin', 2, /outside the key's folder/],
  ['sign -k key -o - --json b.bin', 2, /needs standard output/],
  ['sign -k key --passphrase-file old.pub b.bin', 2, /not encrypted/],
  ['sign -k key --passphrase-file /dev/null b.bin', 2, /a passphrase.*got nothing/],
  ['sign -k key --passphrase-file a.bin b.bin', 2, /a passphrase.*other bytes/],
  ['split key spare', 2, /Expected --count/],
  ['split key spare --count 2^3', 3, /the 7 indices that the key has left, got 8/],
  ['split key other --count 1', 2, /empty store/],
  ['split key key/spare --count 1', 2, /outside key/],
  ['move damaged new', 2, /damaged/],
] as const)('cofferdam %s exits with %i, and changes nothing', ([args, status, message]) => {
  const before = shell.snapshot();
  const ended = shell.run(`cofferdam ${args}`);
  expect(ended).toEqual({ status, stdout: '', stderr: expect.stringMatching(message) });
  expect(ended.stderr).not.toContain('hunter2');
  expect(shell.snapshot()).toEqual(before);
});
