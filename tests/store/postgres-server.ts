import { startPostgresIn } from '../../scripts/lib/postgres-server.js';
import { temporaryFolder } from '../support/temporary.js';

export const startPostgres = (...settings: string[]) =>
  startPostgresIn(temporaryFolder(), settings);
