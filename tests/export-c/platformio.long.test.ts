/** PlatformIO builds an export from a project's `lib`, and the firmware then runs in the emulator. */
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { runImages } from 'cofferdam/emulator';
import { test } from 'vitest';
import { fromRoot } from '../../scripts/lib/paths.js';
import { capture } from '../../scripts/lib/run.js';
import { fromPypi } from '../../scripts/toolchain/registries.js';
import { armGcc, python, renode } from '../../scripts/toolchain/tools.js';
import { schemesWith } from '../../src/export-c/selection.js';
import { temporaryFolder } from '../support/temporary.js';
import { expectUserOutput, exportC } from './exported.js';

function writeFiles(folder: string, files: Record<string, string>) {
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}

/** PlatformIO's home, with the two packages that it would otherwise download: a platform, and SCons. */
function offlineHome() {
  const home = temporaryFolder();
  cpSync(fromRoot('tests/fixtures/export-c/platformio'), join(home, 'platforms/bare'), {
    recursive: true,
  });
  const scons = { type: 'tool', name: 'tool-scons', version: '4.41101.0' };
  writeFiles(join(home, 'packages/tool-scons'), {
    '.piopm': JSON.stringify({ ...scons, spec: { owner: 'platformio', name: scons.name } }),
    'scons.py': 'import SCons.Script\nSCons.Script.main()\n',
  });
  return home;
}

const printToHost = `#include "host.h"
int _write(int file, const char *text, int length) { host_write(text, length); return length; }
`;

test('every scheme builds as a PlatformIO library for an M4, and its tags verify', async () => {
  const cwd = temporaryFolder();
  const exported = exportC(`--scheme ${schemesWith().join()} --cpu m4 --curve bn254n`);
  cpSync(exported, join(cwd, 'lib/cofferdam'), { recursive: true });
  cpSync(fromRoot('renode/runtime'), join(cwd, 'src'), { recursive: true });
  cpSync(fromRoot('tests/fixtures/export-c/user.c'), join(cwd, 'src/user.c'));
  writeFiles(join(cwd, 'src'), { 'print.c': printToHost });
  const link = '-Wl,-Tsrc/image.ld,--gc-sections,--defsym=ram_bytes=192K,--defsym=end=bss_end';
  writeFiles(cwd, { 'platformio.ini': `[env:m4]\nplatform = bare\nbuild_flags = ${link}\n` });
  const env = {
    PATH: [dirname(armGcc()), process.env.PATH].join(delimiter),
    PYTHONPATH: fromPypi('platformio', '6.2.0', ['scons==4.11.1']),
    PLATFORMIO_CORE_DIR: offlineHome(),
    PLATFORMIO_DISABLE_UPGRADE_CHECK: 'true',
    PLATFORMIO_SETTING_ENABLE_TELEMETRY: 'no',
  };
  capture(python(), ['-m', 'platformio', 'run', '--jobs', '1'], { cwd, env });

  renode();
  const [{ output }] = await runImages([
    { cpu: 'm4', elf: join(cwd, '.pio/build/m4/program.elf') },
  ]);
  await expectUserOutput(Buffer.from(output).toString());
});
