/** Runs the commands of the manual's page, as a team would, against a real database. */
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { fromRoot } from '../../scripts/lib/paths.js';
import { gcc, make, pyhsslms, python } from '../../scripts/toolchain/tools.js';
import { examplesIn } from '../package/examples.js';
import { startPostgres } from '../store/postgres-server.js';
import { seededBytes } from '../support/bytes.js';
import { workspace } from './shell.js';

const page = readFileSync(fromRoot('docs/sign-releases.md'), 'utf8');
const [keygen, split, job, outside, bootloader, recover] = examplesIn(page, 'sh');

const { run, read, write } = workspace();
let server, address;
beforeAll(async () => {
  server = await startPostgres();
  address = `postgres://admin:hunter2@/postgres?host=${server.config.host}`;
  write('firmware.bin', seededBytes(1, 5000));
  write('update.bin', seededBytes(2, 5000));
});
afterAll(() => server?.stop());

function step(commands, status = 0) {
  const ended =
    run(`set -e; hsslms() { PYTHONPATH='${pyhsslms()}' '${python()}' '${pyhsslms()}/bin/hsslms' "$@"; }
    export RELEASE_KEY='${address}#release' NEW_RELEASE_KEY='${address}#second'\n${commands}`);
  expect(ended.status, ended.stderr).toBe(status);
  expect(ended.stdout + ended.stderr).not.toContain('hunter2');
  return ended;
}

test('from a key to CI, an outside verifier, a bootloader and recovery', async () => {
  const database = server.pool();
  step(keygen + split);
  const [backup] = (await database.query('SELECT state FROM cofferdam_keys')).rows;
  expect(backup.state.toString('latin1', 0, 4)).toBe('CDen');

  step(job);
  expect(JSON.parse(String(read('signed.json')))).toEqual({
    results: [{ file: 'firmware.bin', signature: 'firmware.bin.sig', index: '0' }],
    nextIndex: '1',
    remaining: '767',
  });
  write('firmware.bin', seededBytes(3, 5000));
  expect(step(job).stderr, 'the next release').toMatch(/Good signature .* with index 1/);
  expect(step(outside).stdout).toMatch(/Signature in firmware.bin.sig is valid/);

  const array = (name) =>
    `static const uint8_t ${name.replace(/\W/g, '_')}[] = {${[...read(name)]}};`;
  write(
    'boot.c',
    `${examplesIn(page, 'c')[0]} ${array('firmware.bin')} ${array('firmware.bin.sig')}
    #define CHECK(length) is_genuine(firmware_bin, length, firmware_bin_sig, sizeof firmware_bin_sig)
    int main(void) { return !CHECK(5000) || CHECK(4999); }`,
  );
  step(`${bootloader} ${make()} -s -C verifier CC=${gcc()}
    ${gcc()} -Iverifier/include boot.c verifier/libcofferdam.a -o boot; ./boot`);

  await database.query('UPDATE cofferdam_keys SET state = $1', [backup.state]);
  step(job, 4);
  step(`set +e\n${job}`, 4);
  expect(String(read('next-index')), 'a refused job keeps the record').toBe('2\n');
  expect(step(`rm next-index\n${job}`, 2).stderr).toMatch(/--min-index needs a value/);
  const verdicts = JSON.parse(step(recover).stdout.trim().split('\n').at(-1));
  expect(verdicts.results.map(({ index }) => index)).toEqual(['1', '768']);
  expect(String(read('spare-next-index'))).toBe('769\n');
}, 600_000);

test('a wrong passphrase, or none, is named and costs no index', () => {
  const sign = `cofferdam sign -k '${address}#second' -o wrong.sig update.bin`;
  expect(step(sign, 2).stderr).toMatch(/in postgres:\/\/\/postgres#second.*--passphrase-file/);
  expect(step(`${sign} --passphrase-file spare-passphrase.txt`, 2).stderr).toMatch(
    /passphrase is wrong/,
  );
  const status = `printf '\\xef\\xbb\\xbf%s\\r\\n' "$(cat passphrase.txt)" |
    cofferdam status env:NEW_RELEASE_KEY --passphrase-file - --min-remaining 2^8`;
  expect(step(status, 3).stdout).toMatch(/Next index: 769\nRemaining: +255/);
});
