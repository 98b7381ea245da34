/** From the installed package to a signed image that boots, on Renode's own STM32F4. */
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { input } from '../../renode/measure/bytes.js';
import { fromRoot } from '../../scripts/lib/paths.js';
import { capture } from '../../scripts/lib/run.js';
import { armGcc, renode } from '../../scripts/toolchain/tools.js';
import { pack, projectWith } from '../package/install.js';
import { makeAsTold } from './exported.js';

test('a bootloader starts a signed image, and refuses an altered one', () => {
  const cwd = projectWith(pack());
  // With an empty PATH, the command has Node alone.
  const cofferdam = (args: string) =>
    capture(process.execPath, ['node_modules/.bin/cofferdam', ...args.split(' ')], {
      cwd,
      env: { PATH: '' },
    });
  cofferdam('export-c crypto --scheme xmss --cpu m4 --verify-only');
  cofferdam('keygen key --params XMSS-SHA2_10_256');
  writeFileSync(join(cwd, 'release.h'), cofferdam('public-key key.pub --format c'));
  makeAsTold(join(cwd, 'crypto'));

  cpSync(fromRoot('tests/fixtures/export-c'), cwd, { recursive: true });
  link(cwd, 'bootloader', '0x08000000');
  link(cwd, 'application', '0x08020000');
  const objcopy = armGcc().replace(/gcc$/, 'objcopy');
  capture(objcopy, ['-O', 'binary', 'application.elf', 'genuine.bin'], { cwd });
  cofferdam('sign --key key genuine.bin');

  const [image, signature] = ['', '.sig'].map((end) =>
    readFileSync(join(cwd, `genuine.bin${end}`)),
  );
  writeFileSync(join(cwd, 'manifest.bin'), input(image.length, signature.length, signature));
  image[image.indexOf('runs')] ^= 0x20;
  writeFileSync(join(cwd, 'altered.bin'), image);
  expect(boot(cwd, ['genuine', 'altered'])).toEqual([
    'accepted\nthe application runs\n',
    'refused\n',
  ]);
});

function link(cwd: string, name: string, address: string) {
  const script = readFileSync(fromRoot('tests/fixtures/renode/stm32.ld'), 'utf8');
  writeFileSync(join(cwd, `${name}.ld`), script.replace('0x08000000', address));
  const flags = '-mcpu=cortex-m4 -O2 -nostartfiles -specs=nano.specs -Wl,--gc-sections';
  const files = `-Icrypto/include -T${name}.ld ${name}.c crypto/libcofferdam.a -o ${name}.elf`;
  capture(armGcc(), `${flags} ${files}`.split(' '), { cwd });
}

/** What the UART printed with each image in the slot. None of our own emulator code takes part. */
function boot(cwd: string, images: string[]) {
  const prefix = renode();
  const platform = readFileSync(
    join(prefix, 'share/renode-cli/platforms/cpus/stm32f4.repl'),
    'utf8',
  );
  // The SVD file only names registers, and Renode would download it.
  const offline = platform.replace(/^.*ApplySVD.*\n/m, '');
  expect(offline).not.toMatch(/https?:/);
  writeFileSync(join(cwd, 'stm32f4.repl'), offline);

  const file = (name: string) => `"${join(cwd, name)}"`;
  const script = images.flatMap((image) => [
    'mach create',
    `machine LoadPlatformDescription ${file('stm32f4.repl')}`,
    `usart2 CreateFileBackend ${file(`${image}.txt`)} true`,
    `sysbus LoadELF ${file('bootloader.elf')}`,
    `sysbus LoadBinary ${file('manifest.bin')} 0x08010000`,
    `sysbus LoadBinary ${file(`${image}.bin`)} 0x08020000`,
    'emulation RunFor "0.3"',
    'Clear',
  ]);
  writeFileSync(join(cwd, 'boot.resc'), [...script, 'quit', ''].join('\n'));
  const folders = { CONDA_PREFIX: prefix, DOTNET_ROOT: join(prefix, 'lib/dotnet') };
  const env = { ...process.env, ...folders, TMPDIR: cwd, XDG_CONFIG_HOME: cwd };
  const args = ['--disable-gui', '--console', '--plain', join(cwd, 'boot.resc')];
  const { stdout } = spawnSync(join(prefix, 'bin/renode'), args, { env, timeout: 150_000 });
  expect(String(stdout)).not.toMatch(/error/i);
  return images.map((image) => readFileSync(join(cwd, `${image}.txt`), 'utf8'));
}
