import { Linter } from 'eslint';
import { expect, test } from 'vitest';
import { layers } from '../../scripts/lib/layers.js';
import { fromRoot, root } from '../../scripts/lib/paths.js';

const config = { plugins: { layers }, rules: { 'layers/imports': 2 as const } };

test.each([
  ['src/emulator/a.js', '../runtime/errors.js', true],
  ['src/emulator/a.js', '../mac/index.js', false],
  ['src/mac/a.js', '../emulator/index.js', false],
  ['src/cli/a.js', '../emulator/index.js', true],
  ['renode/measure/a.js', 'cofferdam/emulator', true],
  ['renode/measure/a.js', '../../src/emulator/index.js', false],
  ['renode/measure/a.js', '../../scripts/lib/paths.js', false],
  ['web/refresh/a.js', '../../renode/leakage.json', true],
  ['web/refresh/a.js', '../../renode/leakage/results.js', false],
  ['unlisted/a.js', '../src/index.js', false],
])('%s may import %s: %s', (file, name, allowed) => {
  const code = `import '${name}'; export * from '${name}'; import('${name}');`;
  const problems = new Linter({ cwd: root }).verify(code, config, fromRoot(file));
  expect(problems).toHaveLength(allowed ? 0 : 3);
});
