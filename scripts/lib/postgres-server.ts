import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { postgres } from '../toolchain/tools.js';
import { capture } from './run.js';

export interface PostgresServer {
  config: pg.PoolConfig;
  pool(overrides?: pg.PoolConfig): pg.Pool;
  stop(): Promise<void>;
}

/** PostgreSQL refuses to run as root. */
function account(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(capture('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

/** Starts a server on an empty folder. It listens only on a Unix socket in that folder. */
export async function startPostgresIn(
  folder: string,
  settings: string[] = [],
): Promise<PostgresServer> {
  const data = join(folder, 'data');
  const user = account();
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { LC_ALL: 'C' } };
  capture(join(postgres(), 'initdb'), ['-D', data, '-U', 'admin', '-A', 'trust', '-N'], options);

  const flags = ['listen_addresses=', ...settings].flatMap((setting) => ['-c', setting]);
  const server = spawn(join(postgres(), 'postgres'), ['-D', data, '-k', folder, ...flags], options);
  const exited = once(server, 'exit');
  await new Promise<void>((resolve, reject) => {
    let log = '';
    server.stderr.on('data', (text) => {
      if ((log += String(text)).includes('ready to accept connections')) resolve();
    });
    exited.then(() => reject(new Error(`PostgreSQL did not start:\n${log}`)), reject);
  });

  const config = { host: folder, port: 5432, user: 'admin', database: 'postgres', ssl: false };
  const pools: pg.Pool[] = [];
  return {
    config,
    pool(overrides = {}) {
      const pool = new pg.Pool({ ...config, ...overrides });
      pools.push(pool);
      return pool;
    },
    async stop() {
      await Promise.all(pools.filter((pool) => !pool.ended).map((pool) => pool.end()));
      server.kill('SIGTERM');
      await exited;
    },
  };
}
