/**
 * Reads the components and schemes that the CMake lists under `wasm` declare, so that an export has
 * the very sources that are tested and measured, and needs no CMake to find them.
 */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The top folder of the package or the checkout. */
export const packageRoot = fileURLToPath(new URL('../..', import.meta.url));
export const cFolder = join(packageRoot, 'wasm');

/** The arguments of `cofferdam_component` in cmake/components.cmake. */
export interface Component {
  folder: string;
  sources: string[];
  stems: string[];
  depends: string[];
}

/** The arguments of `cofferdam_scheme`. */
export interface Scheme {
  components: string[];
  verifier: string[];
  needsCurve: boolean;
}

type Call = [command: string, ...args: string[]];

export function readSchemes(): Map<string, Scheme> {
  const schemes = new Map<string, Scheme>();
  for (const [, name, ...args] of callsIn(join(cFolder, 'schemes.cmake'))) {
    schemes.set(name, {
      components: after('COMPONENTS', args),
      verifier: after('VERIFIER', args),
      needsCurve: args.includes('CURVE'),
    });
  }
  return schemes;
}

export function readComponents(
  folder = cFolder,
  found = new Map<string, Component>(),
): Map<string, Component> {
  for (const [command, name, ...args] of callsIn(join(folder, 'CMakeLists.txt'))) {
    if (command === 'cofferdam_component') {
      const [sources, stems, depends] = ['SOURCES', 'BACKENDS', 'DEPENDS'].map((keyword) =>
        after(keyword, args),
      );
      found.set(name, { folder, sources, stems, depends });
    } else if (command === 'cofferdam_mcl_library') {
      found.set(name, { folder, sources: args.slice(1), stems: [], depends: [] });
    }
  }
  for (const name of readdirSync(folder)) {
    const subfolder = join(folder, name);
    if (existsSync(join(subfolder, 'CMakeLists.txt'))) readComponents(subfolder, found);
  }
  return found;
}

/** The arguments between a keyword and the next one. */
function after(keyword: string, args: string[]): string[] {
  if (!args.includes(keyword)) return [];
  const rest = args.slice(args.indexOf(keyword) + 1);
  const end = rest.findIndex((arg) => /^[A-Z]+$/.test(arg));
  return end < 0 ? rest : rest.slice(0, end);
}

/** The calls in a file, with each `foreach` over plain words written out. */
function callsIn(file: string): Call[] {
  const text = readFileSync(file, 'utf8')
    .replace(/#.*/g, '')
    .replace(/\bforeach\((\w+)\s+([^)]*)\)([^]*?)endforeach\(\)/g, writeOut);
  return [...text.matchAll(/(\w+)\(([^()]*)\)/g)].map(([, command, args]) => [
    command,
    ...args.trim().split(/\s+/),
  ]);
}

function writeOut(_loop: string, variable: string, values: string, body: string): string {
  return values
    .split(/\s+/)
    .map((value) => body.replaceAll(`\${${variable}}`, value))
    .join('');
}
