/**
 * A store in PostgreSQL, for a key that several machines share.
 *
 * @module cofferdam/store/postgres
 */
import { describe, invalid } from '../runtime/arguments.js';
import { hasCode, storeOn, toName, type KeyStore } from './key-store.js';
import { IN_A_TRANSACTION, lendsClients, runAlone, surviveIdleErrors } from './postgres-session.js';

/**
 * The part of a `pg.Pool` that the store needs. If you wrap a pool, pass on `connect` and `on` too.
 * Without `connect` the store cannot see the server's warnings, so it refuses to write to a server
 * that has synchronous standbys.
 */
export interface PostgresPool {
  /**
   * Only a pool has this property. The store refuses a single client, which could be in a
   * transaction that is later rolled back.
   */
  readonly totalCount: number;
  /** Runs one SQL statement. */
  query(text: string, values: unknown[]): Promise<{ rows: unknown[] }>;
}

/** Every column comes back as text, whatever parsers the driver has been given. */
type Row = Record<string, string>;

const CREATE = `
  CREATE TABLE IF NOT EXISTS cofferdam_keys (
    name text PRIMARY KEY,
    revision bigint NOT NULL,
    state bytea NOT NULL
  )`;

const SELECT = `SELECT revision::text, encode(state, 'hex') AS state FROM cofferdam_keys WHERE name = $1`;

/** Whatever the session says, this commit waits for the disk and for standbys, and warns if it stops. */
const DURABLY = `
  RETURNING txid_current()::text AS transaction,
    set_config('client_min_messages', 'warning', true),
    set_config('synchronous_commit',
      CASE current_setting('synchronous_commit') WHEN 'remote_apply' THEN 'remote_apply' ELSE 'on' END,
      true) AS synchronous_commit`;

const STANDBYS = `current_setting('synchronous_standby_names')`;

/** $3 says whether the caller would see a warning. */
const IS_SAFE = `($3::text = 'true' OR ${STANDBYS} = '')`;

// Each write is one statement, so that a paused signer holds no lock.
const INSERT = `
  INSERT INTO cofferdam_keys (name, revision, state) SELECT $1::text, 1, $2::bytea WHERE ${IS_SAFE}
  ON CONFLICT (name) DO NOTHING ${DURABLY}`;

const UPDATE = `
  UPDATE cofferdam_keys SET revision = revision + 1, state = $2
  WHERE name = $1 AND ${IS_SAFE} AND revision = $4 AND state = coalesce($5, state) ${DURABLY}`;

const OUTCOME = `SELECT txid_status($1) AS status, ${STANDBYS} AS standbys`;

const UNDEFINED_TABLE = '42P01';
const SERIALIZATION_FAILURE = '40001';
const CREATED_BY_A_RIVAL = ['23505', '42710', '42P07'];
const TRIES = 10;

/**
 * A store that several machines can share. It is the row `name` of the table `cofferdam_keys`, and
 * creates that table if it is missing. A failover to an asynchronous replica can take the key back
 * to an earlier state, and a signer would then reuse one-time keys.
 *
 * @example
 * const signer = await merkle.openSigner({ store: postgresStore(new pg.Pool(), 'release') });
 */
export function postgresStore(pool: PostgresPool, name: string): KeyStore {
  checkPool(pool);
  surviveIdleErrors(pool);
  return storeOn(`the PostgreSQL store ${JSON.stringify(toName(name, 'the name'))}`, {
    async read() {
      const row = (await query(pool, SELECT, [name])).at(0);
      if (!row) return undefined;
      const decoded = Buffer.from(row.state, 'hex');
      const bytes = new Uint8Array(decoded);
      decoded.fill(0);
      return { revision: Number(row.revision), bytes };
    },
    async write(bytes, expected, previous) {
      // The driver gets a copy that is never wiped: a query that timed out may yet be sent.
      const values = [name, bytes.slice(), String(lendsClients(pool))];
      const rows = expected
        ? await query(pool, UPDATE, [...values, expected, previous ?? null])
        : await query(pool, INSERT, values);
      if (!lendsClients(pool)) await checkOutcome(pool, rows.at(0));
      return rows.length === 1;
    },
  });
}

function checkPool(value: unknown): void {
  const pool = value as Partial<PostgresPool> | undefined;
  if (typeof pool?.query !== 'function') throw invalid('the pool', 'a pg.Pool', describe(value));
  if (typeof pool.totalCount !== 'number') {
    throw invalid('the pool', 'a pg.Pool', 'a single client, whose writes a rollback could undo');
  }
}

/** A pool that lends no client cannot be examined beforehand, so the server is asked afterwards. */
async function checkOutcome(pool: PostgresPool, written: Row | undefined): Promise<void> {
  const [{ status, standbys }] = await query(pool, OUTCOME, [written?.transaction ?? null]);
  if (written && status !== 'committed') throw new Error(IN_A_TRANSACTION);
  if (standbys === '') return;
  throw new Error(
    'the server has synchronous standbys, and a pool without connect() cannot tell whether a write reached them. Pass the pg.Pool itself.',
  );
}

/** Tries again only after the two errors by which the server says that it changed nothing. */
async function query(pool: PostgresPool, text: string, values: unknown[]): Promise<Row[]> {
  for (let tries = 1; ; tries++) {
    try {
      return await run(pool, text, values);
    } catch (error) {
      if (tries === TRIES || !hasCode(error, UNDEFINED_TABLE, SERIALIZATION_FAILURE)) throw error;
      if (hasCode(error, UNDEFINED_TABLE)) await createTable(pool);
    }
  }
}

async function run(pool: PostgresPool, text: string, values: unknown[]): Promise<Row[]> {
  if (lendsClients(pool)) return (await runAlone(pool, text, values)) as Row[];
  return (await pool.query(text, values)).rows as Row[];
}

/** Runs only when the table is missing, so a role that may not create tables can still sign. */
async function createTable(pool: PostgresPool): Promise<void> {
  try {
    await run(pool, CREATE, []);
  } catch (error) {
    if (!hasCode(error, ...CREATED_BY_A_RIVAL)) throw error;
  }
}
