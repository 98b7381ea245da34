/** Runs a student's module. The sandbox can load no file, so its imports become arguments. */
import { parse, type ImportDeclaration, type Position, type Program } from 'acorn';
import { Fault } from '../protocol.js';
import { modules } from './modules.js';

const FILE = 'your-code.js';

/** The innermost line of the student's code that an error passed through. */
export function lineOf(error: unknown): number | undefined {
  const found = error instanceof Error && new RegExp(`${FILE}:(\\d+)`).exec(error.stack ?? '');
  return found ? Number(found[1]) : undefined;
}

/** Runs the source, and gives the value that it declared as `name`. */
export function evaluate(source: string, name = 'undefined'): Promise<unknown> {
  const imported = new Map<string, unknown>();
  let body = source;
  // Spaces take the place of what is removed, so that every line keeps its number.
  const erase = (start: number, end: number): void => {
    body = body.slice(0, start) + body.slice(start, end).replace(/./g, ' ') + body.slice(end);
  };
  for (const node of parseModule(source).body) {
    if (node.type === 'ImportDeclaration') bindImports(node, imported);
    if (!/^(Import|Export)/.test(node.type)) continue;
    erase(node.start, ('declaration' in node ? node.declaration?.start : undefined) ?? node.end);
  }
  const result = `typeof ${name} === 'undefined' ? undefined : ${name}`;
  const text = `(async function (${[...imported.keys()].join()}) { 'use strict'; ${body}
;return ${result}; })
//# sourceURL=${FILE}`;
  return ((0, eval)(text) as (...values: unknown[]) => Promise<unknown>)(...imported.values());
}

/** The engine's own syntax errors name no line. */
function parseModule(source: string): Program {
  try {
    return parse(source, { ecmaVersion: 'latest', sourceType: 'module', locations: true });
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: Position };
    throw new Fault(`Syntax error: ${message.replace(/ \(\d+:\d+\)$/, '')}.`, loc?.line);
  }
}

function bindImports(node: ImportDeclaration, imported: Map<string, unknown>): void {
  const from = String(node.source.value);
  const refuse = (problem: string, known: Iterable<string>): Fault =>
    new Fault(`${problem} You can import ${[...known].join(', ')}.`, node.loc?.start.line);
  const module = modules.get(from);
  if (!module) throw refuse(`There is no module '${from}' here.`, modules.keys());
  for (const specifier of node.specifiers) {
    if (specifier.type === 'ImportNamespaceSpecifier') {
      imported.set(specifier.local.name, module);
      continue;
    }
    const wanted = specifier.type === 'ImportSpecifier' ? specifier.imported : { name: 'default' };
    const name = 'name' in wanted ? wanted.name : String(wanted.value);
    if (!(name in module)) throw refuse(`'${from}' has no export ${name}.`, Object.keys(module));
    imported.set(specifier.local.name, Reflect.get(module, name));
  }
}
