import { fromRoot } from '../../scripts/lib/paths.js';
import { capture } from '../../scripts/lib/run.js';
import { pyhsslms, python } from '../../scripts/toolchain/tools.js';

/** Puts a request to `hsslms.py`, which describes it. */
export function ask(request) {
  const env = { ...process.env, PYTHONPATH: pyhsslms() };
  const options = { env, input: JSON.stringify(request) };
  return JSON.parse(capture(python(), [fromRoot('tests/interop/hsslms.py')], options));
}
