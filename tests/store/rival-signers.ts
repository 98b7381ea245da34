/** Several processes sign from one store while they are killed, paused and resumed. */
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { merkle } from 'cofferdam/merkle';
import { fileStore } from 'cofferdam/store/file';
import { postgresStore } from 'cofferdam/store/postgres';
import { expect, onTestFinished, test } from 'vitest';
import { fromRoot } from '../../scripts/lib/paths.js';
import { seededBytes, utf8 } from '../support/bytes.js';
import { temporaryFolder } from '../support/temporary.js';
import { startPostgres } from './postgres-server.js';

/** Quick to make, too large to run out, and with a new subtree every 32 signatures. */
export const params = 'XMSSMT-SHA2_20/4_256';

const RESERVES = [1, 1, 3];

/** Starts and watches signers. A signer that ends by itself fails whoever waits next. */
export function signersOn(place: object) {
  const indices: number[] = [];
  const failures: string[] = [];
  const news = new EventEmitter();
  const running = new Set<ReturnType<typeof start>>();

  function start(reserve: number, extra = {}) {
    const args = [
      fromRoot('tests/store/signer-process.js'),
      JSON.stringify({ ...place, ...extra, reserve }),
    ];
    const child = spawn(process.execPath, args);
    let errors = '';
    child.stderr.on('data', (text) => (errors += text));
    const closed = once(child, 'close').then(([code, signal]) => {
      if (signal !== 'SIGKILL' || errors) failures.push(`ended with ${signal ?? code}: ${errors}`);
      news.emit('news');
    });
    const signer = {
      signed: 0,
      pause: () => child.kill('SIGSTOP'),
      resume: () => child.kill('SIGCONT'),
      async kill() {
        child.kill('SIGKILL');
        await closed;
      },
    };
    createInterface(child.stdout).on('line', (line) => {
      indices.push(Number(line));
      signer.signed++;
      news.emit('news');
    });
    running.add(signer);
    return signer;
  }

  async function until(condition: () => boolean) {
    while (!condition() && failures.length === 0) await once(news, 'news');
    expect(failures).toEqual([]);
  }

  async function stop() {
    await Promise.all([...running].map((signer) => signer.kill()));
    expect(failures).toEqual([]);
  }
  onTestFinished(stop);
  return { indices, start, until, stop };
}

/** Each round pauses one signer, kills another, sees the rest go on, and wakes the first. */
async function harass(place: object, rounds: number) {
  const { indices, start, until, stop } = signersOn(place);
  const signers = RESERVES.map((reserve) => start(reserve));
  // Sleeps longest, from the first round to the last.
  const sleeper = start(2);
  await until(() => sleeper.signed > 0);
  sleeper.pause();

  async function wake(signer) {
    const before = signer.signed;
    signer.resume();
    // More than it can have had in hand, so it has claimed again.
    await until(() => signer.signed > before + Math.max(...RESERVES));
  }

  for (let round = 0; round < rounds; round++) {
    const [killDelay, pauseDelay] = seededBytes(round, 2);
    const victim = round % signers.length;
    const paused = signers[(victim + 1) % signers.length];
    await until(() => signers[victim].signed > 0 && paused.signed > 0);
    await sleep(pauseDelay % 16);
    paused.pause();
    await sleep(killDelay % 16);
    await signers[victim].kill();
    signers[victim] = start(RESERVES[victim]);
    const goal = indices.length + 8;
    await until(() => indices.length >= goal);
    await wake(paused);
  }
  await wake(sleeper);
  await stop();
  return indices;
}

async function survives(title: string, store, place: object, rounds: number) {
  const { publicKey } = await merkle.generateKey({ params, store, workers: 0 });
  const indices = await harass(place, rounds);
  expect(indices.length - new Set(indices).size, 'indices used twice').toBe(0);

  const signer = await merkle.openSigner({ store, publicKey });
  const signature = await signer.sign(utf8('after'));
  expect(publicKey.verify(utf8('after'), signature)).toBe(true);
  const claimed = Number(publicKey.indexOf(signature));
  expect(indices.filter((index) => !(index < claimed))).toEqual([]);
  console.log(
    `${title}: survived ${rounds} kills and ${rounds + 1} pauses; ${indices.length} signatures, ` +
      `no index used twice, ${claimed - indices.length} lost`,
  );
}

export function testRivalSigners(rounds: number) {
  test(`a file store survives ${rounds} kills`, async () => {
    const folder = join(temporaryFolder(), 'key');
    await survives('File store', fileStore(folder), { folder }, rounds);
    expect(readdirSync(folder), 'no old state is left').toHaveLength(2);
  });

  test(`a PostgreSQL store survives ${rounds} kills`, async () => {
    const server = await startPostgres();
    onTestFinished(server.stop);
    const place = { database: server.config, name: 'key' };
    await survives('PostgreSQL store', postgresStore(server.pool(), 'key'), place, rounds);
  });
}
