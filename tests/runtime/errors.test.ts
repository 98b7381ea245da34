import { postgresStore } from 'cofferdam/store/postgres';
import { expect, test } from 'vitest';
import { failure } from '../support/errors.js';

test('a host that refuses on each of its addresses is named, though Node gives no message', async () => {
  const refusals = ['::1:5432', '127.0.0.1:5432'].map((to) => new Error(`ECONNREFUSED ${to}`));
  const pool = { totalCount: 0, query: () => Promise.reject(new AggregateError(refusals)) };
  await expect(postgresStore(pool, 'release').read()).rejects.toThrow(
    failure('STORE_FAILED', /: ECONNREFUSED ::1:5432; ECONNREFUSED 127.0.0.1:5432$/),
  );
});
