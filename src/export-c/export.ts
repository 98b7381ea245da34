import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from './cmake-lists.js';
import { withMcl } from './mcl.js';
import { projectFiles } from './project.js';
import { readme } from './readme.js';
import { select, type Request } from './selection.js';
import { compiledSources, withIncludes } from './sources.js';

/** Every file of an export, by its path there. */
export function exportedFiles(request: Request): Map<string, string | Buffer> {
  const selection = select(request);
  const compiled = compiledSources(selection);
  const usesMcl = compiled.some((file) => file.endsWith('.cpp'));
  const copies = usesMcl ? withMcl((mcl) => withIncludes(compiled, mcl)) : withIncludes(compiled);
  const project = {
    ...selection,
    request,
    usesMcl,
    sources: [...copies.keys()].filter((path) => /^src\/.*\.(c|cpp|S)$/.test(path)).sort(),
    version: (JSON.parse(readOwn('package.json')) as { version: string }).version,
  };
  const licences = ['LICENSE', ...(usesMcl ? ['THIRD-PARTY-LICENSES.md'] : [])];
  return new Map<string, string | Buffer>([
    ...[...copies].map(([path, contents]): [string, string | Buffer] => [
      path,
      path.startsWith('include/') ? configured(contents, selection.definitions) : contents,
    ]),
    ...licences.map((name): [string, string] => [name, readOwn(name)]),
    ...Object.entries(projectFiles(project)),
    ['README.md', readme(project)],
  ]);
}

function readOwn(name: string): string {
  return readFileSync(join(packageRoot, name), 'utf8');
}

/**
 * The definitions decide the sizes of contexts, so a caller that lacked one would overrun its own
 * memory. Each public header that reads one therefore begins by making it.
 */
function configured(header: Buffer, definitions: string[]): string {
  const text = header.toString();
  const preamble = definitions
    .map((definition) => definition.split('='))
    .filter(([name]) => new RegExp(`^#.*\\b${name}\\b`, 'm').test(text))
    .map(
      ([name, value = '1']) =>
        `/* Chosen for this export. */\n#ifndef ${name}\n#define ${name} ${value}\n#endif\n\n`,
    );
  return preamble.join('') + text;
}
