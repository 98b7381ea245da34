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
import { capture } from '../../scripts/lib/run.js';
import { gcc } from '../../scripts/toolchain/tools.js';
import { utf8 } from '../support/bytes.js';
import { temporaryFolder } from '../support/temporary.js';
import { startPostgres } from './postgres-server.js';

/** Quick to sign with, too large to run out, and with a new subtree every 32 signatures. */
export const params = 'HSS-SHA2_192_H5_W2_H5_W2_H5_W2_H5_W2';

const RESERVES = [1, 1, 3];

const respawn = join(temporaryFolder(), 'respawn.node');
capture(gcc(), ['-shared', '-fPIC', '-Wall', '-Werror', 'tests/store/respawn.c', '-o', respawn]);

interface Plan {
  rounds: number;
  /** An even number, as two signers share them. */
  killsInEachRound: number;
}

/** Starts and watches signers. A signer that ends by itself fails whoever waits next. */
export function signersOn(place: object) {
  const indices: number[] = [];
  const failures: string[] = [];
  const killedWhile = { reading: 0, writing: 0, computing: 0 };
  const news = new EventEmitter();
  const stops: (() => Promise<void>)[] = [];

  function start(reserve: number, extra = {}) {
    const settings = JSON.stringify({ warmUp: 0, ...place, ...extra, reserve, respawn });
    const program = fromRoot('tests/store/signer-process.js');
    const parent = spawn(process.execPath, ['--single-threaded', program, settings], {
      env: { ...process.env, UV_THREADPOOL_SIZE: '1' },
    });
    let errors = '';
    parent.stderr.on('data', (text) => (errors += text));
    const closed = once(parent, 'close').then(([code, signal]) => {
      if (!parent.killed || errors) failures.push(`ended with ${signal ?? code}: ${errors}`);
      news.emit('news');
    });
    stops.push(() => (parent.kill('SIGKILL'), closed));

    const signer = {
      pid: undefined,
      signed: 0,
      steps: 0,
      step: 'computing',
      pause: () => process.kill(signer.pid, 'SIGSTOP'),
      resume: () => process.kill(signer.pid, 'SIGCONT'),
      /** Ends when the next process has started, which it does only after a death by SIGKILL. */
      async kill() {
        const { pid } = signer;
        process.kill(pid, 'SIGKILL');
        await until(() => signer.pid !== pid);
      },
    };
    createInterface(parent.stdout).on('line', (line) => {
      const [kind, value] = line.split(' ');
      if (kind === 'index') {
        indices.push(Number(value));
        signer.signed++;
      } else if (kind === 'step') {
        signer.step = value;
        signer.steps++;
      } else {
        if (signer.pid) killedWhile[signer.step]++;
        Object.assign(signer, { pid: Number(value), signed: 0, steps: 0, step: 'computing' });
      }
      news.emit('news');
    });
    return signer;
  }

  async function until(condition: () => boolean) {
    while (!condition() && failures.length === 0) await once(news, 'news');
    expect(failures).toEqual([]);
  }

  async function stop() {
    await Promise.all(stops.map((stopOne) => stopOne()));
    expect(failures).toEqual([]);
  }
  onTestFinished(stop);
  return { indices, killedWhile, start, until, stop };
}

/** Each round pauses one signer, kills the others again and again, and wakes the first. */
async function harass(place: object, { rounds, killsInEachRound }: Plan) {
  const { indices, killedWhile, start, until, stop } = signersOn(place);
  const signers = RESERVES.map((reserve) => start(reserve, { warmUp: rounds }));
  // Sleeps longest, from the first round to the last.
  const sleeper = start(2);
  await until(() => [...signers, sleeper].every(({ pid }) => pid) && sleeper.signed > 0);
  sleeper.pause();

  async function wake(signer) {
    const before = signer.signed;
    signer.resume();
    // More than it can have had in hand, so it has claimed again.
    await until(() => signer.signed > before + Math.max(...RESERVES));
  }

  /** Counting steps keeps pace with any machine. Ten reach from opening into the second claim. */
  async function killAgainAndAgain(signer) {
    for (let kills = 0; kills < killsInEachRound / 2; kills++) {
      const steps = 1 + Math.random() * 9;
      await until(() => signer.steps >= steps);
      const delay = Math.floor(Math.random() * 4);
      if (delay) await sleep(delay);
      await signer.kill();
    }
  }

  for (let round = 0; round < rounds; round++) {
    const paused = signers[round % signers.length];
    await sleep(Math.random() * 4);
    paused.pause();
    await Promise.all(signers.filter((signer) => signer !== paused).map(killAgainAndAgain));
    await wake(paused);
  }
  await wake(sleeper);
  await stop();
  return { indices, killedWhile };
}

async function survives(title: string, store, place: object, plan: Plan) {
  const kills = plan.rounds * plan.killsInEachRound;
  const { publicKey } = await merkle.generateKey({ params, store, workers: 0 });
  const { indices, killedWhile } = await harass(place, plan);
  expect(indices.length - new Set(indices).size, 'indices used twice').toBe(0);
  const counts = Object.values(killedWhile);
  expect(counts.reduce((sum, count) => sum + count)).toBe(kills);
  // A hundredth of the kills, which a short run rounds down to none.
  expect(Math.min(...counts), 'kills in each step').toBeGreaterThanOrEqual(Math.floor(kills / 100));

  const signer = await merkle.openSigner({ store, publicKey });
  const signature = await signer.sign(utf8('after'));
  expect(publicKey.verify(utf8('after'), signature)).toBe(true);
  const claimed = Number(publicKey.indexOf(signature));
  expect(indices.filter((index) => !(index < claimed))).toEqual([]);
  console.log(
    `${title}: survived ${kills} kills ${JSON.stringify(killedWhile)} and ${plan.rounds + 1} pauses; ` +
      `${indices.length} signatures, no index used twice, ${claimed - indices.length} lost`,
  );
}

export function testRivalSigners(plan: Plan) {
  const kills = plan.rounds * plan.killsInEachRound;
  test(`a file store survives ${kills} kills`, async () => {
    const folder = join(temporaryFolder(), 'key');
    await survives('File store', fileStore(folder), { folder }, plan);
    expect(readdirSync(folder), 'no old state is left').toHaveLength(2);
  });

  test(`a PostgreSQL store survives ${kills} kills`, async () => {
    const server = await startPostgres();
    onTestFinished(server.stop);
    const place = { database: server.config, name: 'key' };
    await survives('PostgreSQL store', postgresStore(server.pool(), 'key'), place, plan);
  });
}
