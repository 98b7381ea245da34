/** The command on a large file, beside minisign. */
import { randomBytes } from 'node:crypto';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from '../../lib/paths.js';
import { capture } from '../../lib/run.js';
import { fromDebian } from '../../toolchain/registries.js';
import { duration, inTemporaryFolder, raceSlow, ratio, type Tables } from '../harness.js';

const MEGABYTES = 500;
const main = fromRoot('dist/cli/main.js');

async function measure(cwd: string): Promise<string[][]> {
  const program = fromDebian('minisign', ['minisign']);
  const time = fromDebian('time', ['time']);
  const minisign = (line: string) => () => capture(program, line.split(' '), { cwd });
  const ours = (line: string) => () =>
    capture(process.execPath, [main, ...line.split(' ')], { cwd });
  const peak = (line: string): string => {
    capture(time, ['-f%M', '-opeak', process.execPath, main, ...line.split(' ')], { cwd });
    return `${(Number(readFileSync(join(cwd, 'peak'), 'utf8')) / 1024).toFixed(0)} MiB`;
  };
  const megabyte = randomBytes(1e6);
  writeFileSync(join(cwd, 'small'), megabyte);
  for (let i = 0; i < MEGABYTES; i++) appendFileSync(join(cwd, 'large'), megabyte);
  minisign('-G -W -p mini.pub -s mini.key')();
  ours('keygen key -q --params HSS-SHA2_256_H10_W4')();

  const rows = [];
  for (const [name, line, peerLine] of [
    ['Sign', 'sign -q -f -k key', '-S -s mini.key -m large'],
    ['Verify', 'verify -q -p key.pub', '-V -p mini.pub -m large'],
  ]) {
    const [own, peer] = await raceSlow(ours(`${line} large`), minisign(peerLine));
    const peaks = ['small', 'large'].map((file) => peak(`${line} ${file}`));
    rows.push([name, duration(own), duration(peer), ratio(own, peer), ...peaks]);
  }
  return rows;
}

export default async function (): Promise<Tables> {
  const memory = [1, MEGABYTES].map((size) => `Our memory at ${size} MB`);
  const heading = [`${MEGABYTES} MB`, '`cofferdam`', '`minisign`', 'Times as long', ...memory];
  return { 'merkle-files': [heading, ...(await inTemporaryFolder(measure))] };
}
