/** Code and a library that disagree on the size of a key must not link. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fromRoot } from '../../scripts/lib/paths.js';
import { capture } from '../../scripts/lib/run.js';
import { armGcc } from '../../scripts/toolchain/tools.js';
import { temporaryFolder } from '../support/temporary.js';

/** The symbols of ours that an object defines, or that it needs. */
function symbols(which: 'defined' | 'undefined', source: string, flags: string) {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, 'source.c'), source);
  const paths = [`-I${fromRoot('wasm')}`, `-I${fromRoot('wasm/include')}`];
  const strict = ['-std=c11', '-Wall', '-Wextra', '-Wpedantic', '-Werror'];
  capture(armGcc(), [...paths, ...strict, ...flags.split(' '), '-c', 'source.c'], { cwd });
  const nm = armGcc().replace(/gcc$/, 'nm');
  return capture(nm, [`--${which}-only`, 'source.o'], { cwd }).match(/cofferdam_\w+/g) ?? [];
}

/** For each build of the caller, the builds of the library that have all that it needs. */
function partners(builds: string[], library: string, caller: string, isOurs = /./) {
  const defined = builds.map((flags) => symbols('defined', library, flags));
  return builds.map((flags) => {
    const needed = symbols('undefined', caller, flags).filter((name) => isOurs.test(name));
    return builds.filter((_, i) => needed.every((name) => defined[i].includes(name)));
  });
}

test.for(['cofferdam_mac611_import_key(key, raw);', 'cofferdam_mac611.prepare(key, raw);'])(
  'MAC611 variants with keys of different sizes do not mix: %s',
  (call) => {
    const builds = [
      '-mcpu=cortex-m0plus',
      '-mcpu=cortex-m0plus -DCOFFERDAM_MAC611_SMALL',
      '-mcpu=cortex-m0plus -DCOFFERDAM_MAC611_TABLES',
      '-mcpu=cortex-m4',
    ];
    const library = '#include "mac/mac611/descriptor.c"\n#include "mac/mac611/mac611.c"\n';
    const caller = `#include "cofferdam/mac611.h"
    void start(cofferdam_mac611_key *key, const uint8_t *raw) { ${call} }\n`;
    expect(partners(builds, library, caller)).toEqual(builds.map((flags) => [flags]));
  },
);

test('curves do not mix, whichever call makes the key', () => {
  const builds = [1, 2, 3].map((curve) => `-mcpu=cortex-m4 -DCOFFERDAM_CURVE=${curve}`);
  const caller = (call: string) => `#include "cofferdam/halves.h"
    #include "cofferdam/kem.h"
    #include "cofferdam/pairing_mac.h"
    cofferdam_status start(void *key) { return cofferdam_${call}; }\n`;
  const library = '#include "pairing/field/fp.c"\n';
  expect(
    partners(builds, library, caller('kem_import_public_key(key, 0, 0)'), /built_for/),
  ).toEqual(builds.map((flags) => [flags]));
  for (const call of [
    'kem_generate_key(key, 0, 0, 0)',
    'kem_import_secret_key(key, 0, 0)',
    'pairing_mac_generate_key(key, 0, 0, 0, 0)',
    'pairing_mac_import_tagger(key, 0, 0)',
    'pairing_mac_import_verifier(key, 0, 0)',
    'first_half_import(key, 0, 0)',
    'second_half_import(key, 0, 0)',
  ]) {
    expect(symbols('undefined', caller(call), builds[1])).toContain('cofferdam_built_for_bn254n');
  }
});
