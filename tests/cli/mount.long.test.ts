/** Needs user namespaces, which many containers forbid. */
import { expect, test } from 'vitest';
import { workspace } from './shell.js';

test('keygen refuses a mount point before it computes', () => {
  const { run } = workspace();
  const inside = 'mount -t tmpfs none volume && "$NODE" "$MAIN" keygen volume';
  expect(run(`mkdir volume && unshare --map-root-user --mount sh -c '${inside}'`)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^cofferdam: volume is a mount point[^\n]*\n$/),
  });
});
