/**
 * Runs one statement so that it is committed, or throws. A pool can undo that promise in two ways:
 * it can hand out a connection that other code left in a transaction, and the server can report
 * success, with only a warning, after it stopped waiting for a synchronous standby.
 */
import type { PostgresPool } from './postgres.js';

interface Notice {
  routine?: string;
  message?: string;
}

/** The part of a `pg.PoolClient` that is used. */
interface Client {
  query(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
  on(event: 'notice' | 'error', listener: (notice: Notice) => void): void;
  off(event: 'notice' | 'error', listener: (notice: Notice) => void): void;
  release(destroy: boolean): void;
}

/** What a real `pg.Pool` has, and a wrapper around one may lack. */
interface FullPool extends PostgresPool {
  connect(): Promise<Client>;
  on?(event: 'error', listener: () => void): void;
}

/** The two times are equal only in a transaction's first statement, sent without parameters. */
const IS_ALONE = 'SELECT (transaction_timestamp() = statement_timestamp())::text AS alone';

export const IN_A_TRANSACTION =
  'the pool gave a connection that other code left in a transaction, whose rollback would undo the write. Give the store a pool of its own.';
const UNREPLICATED =
  'the wait for a synchronous standby was cancelled, so a failover could undo the write.';

const ignore = (): void => undefined;
const tamed = new WeakSet<PostgresPool>();

export function lendsClients(pool: PostgresPool): pool is FullPool {
  return typeof (pool as Partial<FullPool>).connect === 'function';
}

/** When an idle connection drops, the pool replaces it, but its unheard error would end the process. */
export function surviveIdleErrors(pool: PostgresPool): void {
  if (!tamed.has(pool)) (pool as Partial<FullPool>).on?.('error', ignore);
  tamed.add(pool);
}

export async function runAlone(
  pool: FullPool,
  text: string,
  values: unknown[],
): Promise<unknown[]> {
  const client = await pool.connect();
  const notices: Notice[] = [];
  const note = (notice: Notice): void => void notices.push(notice);
  client.on('notice', note);
  client.on('error', ignore);
  let rows: unknown[] | undefined;
  let failed = true;
  try {
    const [{ alone }] = (await client.query(IS_ALONE)).rows as { alone: string }[];
    if (alone === 'true') ({ rows } = await client.query(text, values));
    failed = false;
  } finally {
    // After a time-out, the statement may still be running there.
    client.release(failed);
    client.off('notice', note);
    client.off('error', ignore);
  }
  if (!rows) throw new Error(IN_A_TRANSACTION);
  if (notices.some(isCancelledWait)) throw new Error(UNREPLICATED);
  return rows;
}

/** The message may be translated, and `pg-native` does not name the routine. */
function isCancelledWait({ routine, message = '' }: Notice): boolean {
  return routine === 'SyncRepWaitForLSN' || message.includes('synchronous replication');
}
