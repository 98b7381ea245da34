import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { cFolder, readComponents } from './cmake-lists.js';
import type { Selection } from './selection.js';

/** The files that a selection compiles. */
export function compiledSources({ components, backends }: Selection): string[] {
  const known = readComponents();
  const needed = new Set(components);
  const files = new Set<string>();
  for (const name of needed) {
    const component = known.get(name);
    if (!component) throw new Error(`No CMakeLists.txt under ${cFolder} declares ${name}.`);
    const { folder, sources, stems, depends } = component;
    const chosen = stems.flatMap((stem) => backendFiles(folder, stem, backends));
    for (const source of [...sources, ...chosen]) files.add(join(folder, source));
    for (const dependency of depends) needed.add(dependency);
  }
  return [...files].sort();
}

/** The choice that cofferdam_choose_backend makes in cmake/components.cmake. */
function backendFiles(folder: string, stem: string, backends: string[]): string[] {
  const files = readdirSync(folder).filter(
    (file) => file.startsWith(`${stem}_`) && /\.[cS]$/.test(file),
  );
  const named = (name: string): string[] => files.filter((file) => file.startsWith(`${name}.`));
  const longest = backends
    .flatMap((backend) => [backend, `${stem}_${backend}`])
    .filter((name) => named(name).length > 0)
    .sort((a, b) => b.length - a.length);
  return named(longest.at(0) ?? `${stem}_portable`);
}

/** The sources and all that they include, by their paths in the export. */
export function withIncludes(sources: string[], mcl?: string): Map<string, Buffer> {
  // From the most specific folder to the least.
  const places = [
    [join(cFolder, 'include'), 'include'],
    [cFolder, 'src'],
    ...(mcl ? ['include', 'src'].map((part) => [join(mcl, part), `mcl/${part}`]) : []),
  ];
  const files = new Map<string, Buffer>();
  function add(file: string): void {
    const place = places.find(([folder]) => file.startsWith(folder + sep));
    if (!place) return;
    const path = [place[1], ...relative(place[0], file).split(sep)].join('/');
    if (files.has(path)) return;
    const contents = readFileSync(file);
    files.set(path, contents);
    includedBy(contents, [dirname(file), ...places.map(([folder]) => folder)]).forEach(add);
  }
  sources.forEach(add);
  return files;
}

/** Takes every branch of every #if, as the user's compiler may choose others than ours. */
function includedBy(contents: Buffer, folders: string[]): string[] {
  const names = contents.toString('latin1').matchAll(/^\s*#\s*include\s*["<]([^">]+)/gm);
  return [...names].flatMap(
    ([, name]) =>
      folders.map((folder) => join(folder, name)).find((path) => existsSync(path)) ?? [],
  );
}
