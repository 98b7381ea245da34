import { hex } from '../lib/format.js';
import { LINE_LENGTH } from './protocol.js';

const SHOWN_ITEMS = 100;

/** A value as a console would print it, in a few lines at most, even if the value holds itself. */
export function show(value: unknown, depth = 2): string {
  if (typeof value === 'bigint')
    return BigInt.asIntN(4096, value) === value ? `${value}n` : '[a BigInt of over 4,000 bits]';
  if (typeof value === 'string') return JSON.stringify(value.slice(0, LINE_LENGTH));
  if (typeof value === 'function') return `[function ${value.name}]`;
  if (typeof value !== 'object' || value === null) return String(value);
  if (value instanceof Error) return `${value.name}: ${value.message}`.slice(0, LINE_LENGTH + 1);
  if (value instanceof Promise) return '[a promise: await it]';
  if (value instanceof Uint8Array) {
    const more = value.length > SHOWN_ITEMS ? '…' : '';
    return `Uint8Array(${value.length}) ${hex(value.subarray(0, SHOWN_ITEMS))}${more}`;
  }
  const listed = Symbol.iterator in value;
  if (depth < 0) return listed ? '[…]' : '{…}';
  const items: string[] = [];
  let length = 0;
  for (const item of listed ? (value as Iterable<unknown>) : Object.keys(value)) {
    if (items.length === SHOWN_ITEMS || length > LINE_LENGTH) return wrap([...items, '…'], listed);
    const text = listed
      ? show(item, depth - 1)
      : `${(item as string).slice(0, LINE_LENGTH)}: ${show(Reflect.get(value, item as string), depth - 1)}`;
    items.push(text);
    length += text.length;
  }
  return wrap(items, listed);
}

function wrap(items: string[], listed: boolean): string {
  return listed ? `[${items.join(', ')}]` : `{ ${items.join(', ')} }`;
}
