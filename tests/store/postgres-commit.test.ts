/** The ways in which a pool or a server can report a write that is not safely committed. */
import { spawnSync } from 'node:child_process';
import { checkStore } from 'cofferdam/store';
import { postgresStore } from 'cofferdam/store/postgres';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { root } from '../../scripts/lib/paths.js';
import { utf8 } from '../support/bytes.js';
import { failure } from '../support/errors.js';
import { startPostgres } from './postgres-server.js';

let server, admin;
beforeAll(async () => {
  server = await startPostgres();
  admin = server.pool();
});
afterAll(() => server?.stop());

const queryOnly = (pool) => ({ totalCount: 1, query: (text, values) => pool.query(text, values) });

test.for([
  ['a pool', (pool) => pool],
  ['a wrapper with only query', queryOnly],
] as const)(
  '%s whose connection was left in a transaction grants nothing',
  async ([name, wrap]) => {
    const pool = server.pool({ max: 1 });
    const store = postgresStore(wrap(pool), name);
    await store.write(utf8('one'), 0);
    await pool.query('BEGIN');
    await expect(store.write(utf8('two'), 1)).rejects.toThrow(
      failure('STORE_FAILED', /in a transaction/),
    );
    await pool.query('ROLLBACK');
    expect(await store.write(utf8('two'), 1)).toBe(true);
  },
);

test.for([
  ['a wrapper with only query', () => queryOnly(admin)],
  [
    'parsers that leave every value as text',
    () => server.pool({ types: { getTypeParser: () => String } }),
  ],
  ['binary results', () => server.pool({ binary: true })],
  ['escaped bytea', () => server.pool({ options: '-c bytea_output=escape' })],
] as const)('passes checkStore with %s', ([name, pool]) =>
  checkStore(postgresStore(pool(), `checked ${name}`)),
);

test('a process outlives an idle connection that drops', () => {
  const program = `
    import pg from 'pg';
    import { postgresStore } from 'cofferdam/store/postgres';
    const config = ${JSON.stringify(server.config)};
    const [pool, other] = [new pg.Pool({ ...config, application_name: 'idle' }), new pg.Pool(config)];
    const store = postgresStore(pool, 'idle');
    await store.write(Uint8Array.of(1), 0);
    const dropped = new Promise((resolve) => pool.once('remove', resolve));
    await other.query("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'idle'");
    await dropped;
    console.log((await store.read()).revision);
    await Promise.all([pool.end(), other.end()]);`;
  const options = { cwd: root, encoding: 'utf8' } as const;
  const ended = spawnSync(process.execPath, ['--input-type=module', '-e', program], options);
  expect(ended).toMatchObject({ status: 0, stdout: '1\n' });
});

describe('with a synchronous standby that is down', () => {
  beforeAll(async () => {
    await postgresStore(admin, 'replicated').write(utf8('one'), 0);
    await admin.query(`ALTER SYSTEM SET synchronous_standby_names = 'standby'`);
    await admin.query('SELECT pg_reload_conf()');
    const setting = async () => (await admin.query('SHOW synchronous_standby_names')).rows[0];
    while (!(await setting()).synchronous_standby_names);
    // The checkpointer is what tells the other processes to wait.
    await admin.query('CHECKPOINT');
  });

  test('a write whose wait is cancelled fails, even where the session hides warnings', async () => {
    const store = postgresStore(
      server.pool({ options: '-c client_min_messages=error' }),
      'replicated',
    );
    const outcome = store.write(utf8('two'), 1).catch((error) => error);
    const cancel = `SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE wait_event = 'SyncRep'`;
    await expect
      .poll(async () => (await admin.query(cancel)).rowCount, { timeout: 60_000 })
      .toBe(1);
    expect(await outcome).toEqual(failure('STORE_FAILED', /standby was cancelled/));
  });

  test('a wrapper that would not see the cancellation writes nothing', async () => {
    const store = postgresStore(queryOnly(server.pool()), 'replicated');
    const before = await store.read();
    await expect(store.write(utf8('next'), before.revision)).rejects.toThrow(/without connect\(\)/);
    expect(await store.read()).toEqual(before);
  });
});
