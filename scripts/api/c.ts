import { readdirSync } from 'node:fs';
import { fromRoot } from '../lib/paths.js';
import { capture } from '../lib/run.js';
import { clang } from '../toolchain/tools.js';

/** The part of clang's syntax tree that is read here. */
interface Declaration {
  kind: string;
  name?: string;
  value?: string;
  type?: { qualType: string };
  inner?: Declaration[];
}

/** The structs that callers fill in. The fields of all others are private. */
const OPEN_STRUCTS = /^cofferdam_(random|merkle_(params|options|store))$/;

const folder = fromRoot('wasm/include');

/** A line for each function, object, type, constant and macro, with the header that defines it. */
export function cApi(): string[] {
  const headers = readdirSync(`${folder}/cofferdam`).map((name) => ({
    name,
    lines: describeHeader(name),
  }));
  // A header gives all that it includes, so the shortest one with a line is where it comes from.
  headers.sort((a, b) => b.lines.length - a.lines.length);
  const origins = new Map(headers.flatMap(({ name, lines }) => lines.map((line) => [line, name])));
  return [...origins].map(([line, header]) => `${header} ${line}`);
}

function describeHeader(name: string): string[] {
  const source = [
    `-I${folder}`,
    '-DCOFFERDAM_CURVE=COFFERDAM_BN254N',
    '-xc',
    `${folder}/cofferdam/${name}`,
  ];
  const tree = capture(clang(), ['-fsyntax-only', '-Xclang', '-ast-dump=json', ...source]);
  const declarations = (JSON.parse(tree) as Declaration).inner ?? [];
  // Clang spells the type either way, by what it has seen of the header so far.
  const lines = describeAll(declarations).map((line) => line.replaceAll(/\bbool\b/g, '_Bool'));
  return [...lines, ...macros(capture(clang(), ['-E', '-dM', ...source]))];
}

function describeAll(declarations: Declaration[]): string[] {
  return declarations.flatMap(({ kind, name = '', type, inner = [] }, i) => {
    if (kind === 'EnumDecl') return inner.flatMap(describeConstant);
    if (!name.startsWith('cofferdam_') || kind === 'RecordDecl') return [];
    if (kind !== 'TypedefDecl') return [`${name}: ${type?.qualType ?? ''}`];
    // A struct's definition comes just before the typedef that names it.
    const fields = OPEN_STRUCTS.test(name) ? (declarations[i - 1].inner ?? []) : [];
    return [
      `typedef ${name}`,
      ...fields
        .filter((field) => field.kind === 'FieldDecl')
        .map(
          (field, position) =>
            `${name} field ${position} ${field.name ?? ''}: ${field.type?.qualType ?? ''}`,
        ),
    ];
  });
}

function describeConstant({ name = '', inner }: Declaration): string[] {
  return name.startsWith('COFFERDAM_') ? [`${name} = ${inner?.[0].value ?? 'next'}`] : [];
}

/** A plain number is part of the promise; how any other macro is spelt is not. */
function macros(definitions: string): string[] {
  return [...definitions.matchAll(/^#define COFFERDAM_\w+(?<!_H)(\(.*?\))?( \d+$|(?= ))/gm)].map(
    ([line]) => line,
  );
}
