import { build, preview } from 'vite';
import { fromRoot } from '../../scripts/lib/paths.js';
import { temporaryFolder } from '../support/temporary.js';

/** Serves a page that has the stores and the signer in the global `cofferdam`. */
export async function servePage() {
  const config = {
    root: fromRoot('tests/store/page'),
    logLevel: 'error',
    build: { outDir: temporaryFolder() },
    preview: { host: '127.0.0.1', port: 0 },
  } as const;
  await build(config);
  return preview(config);
}
