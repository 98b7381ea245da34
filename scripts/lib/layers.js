/** The ESLint rule that holds each folder to the imports that docs/architecture.md allows it. */
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));

/**
 * The first row whose folder holds the file applies, and a file in no row may import nothing of
 * ours. An import counts as its path from the top of the checkout, or as `cofferdam/<entry point>`.
 */
const allowed = [
  ['src/emulator/', /^src\/(emulator\/|runtime\/errors\.js$)/],
  ['src/cli/', /^src\/(?!inspect\/)/],
  ['src/inspect/', /^src\/(?!(cli|emulator)\/)/],
  ['src/', /^src\/(?!(cli|emulator|inspect)\/)/],
  ['renode/', /^(renode\/|cofferdam(\/|$))/],
  ['web/', /^(web\/|renode\/[^?]*\.json$|cofferdam(\/(?!emulator)|$))/],
  ['examples/', /^(examples\/|cofferdam(\/|$))/],
  ['scripts/', /./],
  ['tests/', /./],
  ['eslint.config.js', /^scripts\//],
];

function create(context) {
  const file = relative(root, context.filename);
  const [folder, pattern] = allowed.find(([start]) => file.startsWith(start)) ?? [file];
  function check({ source }) {
    const name = source?.value;
    if (typeof name !== 'string' || !/^(\.|cofferdam(\/|$))/.test(name)) return;
    const target = name.startsWith('.') ? join(dirname(file), name) : name;
    if (pattern?.test(target)) return;
    const message = `${folder} may not import ${target}. See docs/architecture.md.`;
    context.report({ node: source, message });
  }
  return {
    ImportDeclaration: check,
    ImportExpression: check,
    ExportAllDeclaration: check,
    ExportNamedDeclaration: check,
  };
}

export const layers = { rules: { imports: { create } } };
