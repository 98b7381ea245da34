/** Finds the functions and variables that the user names. */
import { unusable } from './errors.js';
import { isRam, type Image, type Variable } from './image.js';
import { hex } from './model/program.js';

/** The addresses of a function, and of the copies that GCC specialised, such as `name.isra.0`. */
export function findFunction({ addresses, labels, program }: Image, name: string): number[] {
  const names = [...addresses.keys()];
  const plain = (symbol: string): string =>
    symbol.replace(/(\.(isra|constprop|lto_priv)\.\d+)+$|\(.*/, '');
  const found = names.filter((symbol) => symbol === name || plain(symbol) === name);
  if (found.length > 0) return found.flatMap((symbol) => addresses.get(symbol) ?? []);
  // Most labels mark loops, so one counts as a function only when it is asked for.
  const label = labels.get(name);
  for (const address of label ?? []) program.addFunction(address, name);
  if (label) return label;
  const advice =
    suggest(name, [...names, ...labels.keys()]) ??
    'If the compiler inlined it, mark it __attribute__((noipa)).';
  throw unusable(`The image has no function named ${name}. ${advice}`);
}

/** `typed` is a symbol, or `symbol:bytes`. A function's static `key` has a symbol like `key.0`. */
export function findVariable({ variables, addresses }: Image, typed: string): Variable {
  const [, name, bytes = ''] = /^(.*?)(?:(?<!:):\s*(\d+|0x[\da-f]+))?$/is.exec(typed.trim()) ?? [];
  const exact = variables.filter((each) => each.name === name);
  const found = exact.length ? exact : variables.filter((each) => stem(each.name) === name);
  if (found.length === 0) {
    const names = variables.map((each) => each.name);
    const advice = addresses.has(name)
      ? 'That is a function.'
      : (suggest(name, names) ?? 'It must be global or static, and not optimised away.');
    throw unusable(`The image has no variable named ${name}. ${advice}`);
  }
  if (found.length > 1) {
    const all = found.map((each) => `${each.name} at ${hex(each.address)}`).join(', ');
    throw unusable(`Several variables are named ${name}: ${all}. Give one a name of its own.`);
  }
  const [{ address, size }] = found;
  const wanted = bytes ? Number(bytes) : size;
  if (wanted === 0) throw unusable(`${name} has no size. Give one, as in ${name}:16.`);
  if (size > 0 && wanted > size) {
    throw unusable(`${name} has ${size} bytes, not ${wanted}. Give at most that many.`);
  }
  return { name, address, size: wanted };
}

/** Variables that a run can set: each is in RAM, and no two overlap. */
export function findWritable(image: Image, typed: string[]): Variable[] {
  const found = typed.map((each) => findVariable(image, each));
  for (const [index, { name, address, size }] of found.entries()) {
    if (!isRam(address, size)) {
      throw unusable(
        `${name} is at ${hex(address)}, in flash, where its value cannot change and may have been compiled into the code. Drop its const, or copy it to RAM.`,
      );
    }
    const other = found
      .slice(0, index)
      .find((each) => each.address < address + size && address < each.address + each.size);
    if (other) throw unusable(`${other.name} and ${name} overlap. Name each variable once.`);
  }
  return found;
}

/** A variable's name in the source. GCC adds a number, and Clang and Rust put its scope first. */
const stem = (symbol: string): string =>
  symbol.replace(/(\.lto_priv)?\.\d+$/, '').replace(/^.*(\.|::)/, '');

function suggest(name: string, names: string[]): string | undefined {
  const typed = name.toLowerCase();
  const similar = names.filter(
    (symbol) => symbol.toLowerCase().includes(typed) || isOneSlipFrom(symbol.toLowerCase(), typed),
  );
  return similar.length ? `Did you mean ${similar.slice(0, 5).join(', ')}?` : undefined;
}

/** Whether one letter is wrong, missing or extra, or two neighbours are swapped. */
function isOneSlipFrom(symbol: string, typed: string): boolean {
  let same = 0;
  while (same < typed.length && symbol[same] === typed[same]) same++;
  const [a, b] = [symbol.slice(same), typed.slice(same)];
  return a === b.slice(1) || [b, b.slice(1)].includes(a.slice(1)) || a === b[1] + b[0] + b.slice(2);
}
