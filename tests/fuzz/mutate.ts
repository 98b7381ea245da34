/** A fuzzer for parsers in TypeScript. It edits the seeds, and the inputs that were accepted. */
import { createHash } from 'node:crypto';
import { InputError } from '../../web/lib/parse.js';

export interface Parser {
  seeds: (string | Uint8Array)[];
  /** Throws the package's own error for a bad input, or returns false. Anything else is a fault. */
  parse(bytes: Buffer): unknown;
}

const KEPT = 256;
const LONGEST = 16_384;
const EDGES = [0, 1, 2, 3, 4, 0x7f, 0x80, 0x81, 0x82, 0xff, ...Buffer.from('\n "#%,-.09:=@[]{}')];
const WORDS = [
  'null',
  '[]',
  '{}',
  '-1',
  '1e999',
  '__proto__',
  'constructor',
  '\uFEFF',
  'é',
  '%ff',
  'CDms',
];

function randomBelow(state: number) {
  return (bound: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** Changes `bytes` in place, or returns new ones. */
function edit(bytes: Buffer, donor: Buffer, below: (bound: number) => number) {
  // Half of the edits fall near the start, where most formats have their structure.
  const at = below(Math.min(bytes.length, [16, 160, LONGEST, LONGEST][below(4)]));
  const from = below(donor.length);
  const splice = (cut: number, added: Uint8Array = Buffer.alloc(0)) =>
    Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + cut)]);
  const kind = below(12);
  if (kind < 2) bytes[at] ^= 1 << below(8);
  else if (kind < 4) bytes[at] = EDGES[below(EDGES.length)];
  else if (kind < 5) bytes[at] += below(2) ? 1 : -1;
  else if (kind < 7) bytes[at] = donor[from];
  else if (kind < 8) return splice(below(8), Buffer.from(WORDS[below(WORDS.length)]));
  else if (kind < 10) return splice(below(8), donor.subarray(from, from + below(2 << below(9))));
  else return splice(kind === 10 ? 1 + below(8) : below(bytes.length * 2));
  return bytes;
}

/** An error of ours, whose message shows no sign of a missing value. */
function isRefusal(error, input: Buffer) {
  const isOurs = /^INVALID_(ENCODING|ARGUMENT)$/.test(error.code) || error instanceof InputError;
  const slip = /undefined|NaN|\[object |Cannot (read properties|destructure)|not a function/;
  return isOurs && (!slip.test(error.message) || slip.test(input.toString()));
}

/** Throws at the first fault, with its input. The same count always gives the same inputs. */
export async function fuzz({ seeds, parse }: Parser, inputs: number) {
  const below = randomBelow(1);
  const valid = seeds.map((seed) => Buffer.from(seed));
  const kept: Buffer[] = [...valid];
  const pick = (pool: Buffer[]) => pool[below(pool.length)];
  for (const seed of valid) {
    if ((await parse(Buffer.from(seed))) === false) throw new Error(`A seed is refused: ${seed}`);
  }
  let accepted = 0;
  const { stackTraceLimit } = Error;
  // A stack trace costs more than most parsers do.
  Error.stackTraceLimit = 0;
  try {
    for (let count = 0; count < inputs; count++) {
      let input: Buffer = Buffer.from(pick(below(4) ? valid : kept));
      for (let edits = 1 << below(3); edits > 0; edits--) input = edit(input, pick(valid), below);
      try {
        if ((await parse(input)) === false) continue;
        kept[accepted++ % KEPT] = input.subarray(0, LONGEST);
      } catch (cause) {
        if (isRefusal(cause, input)) continue;
        const text = JSON.stringify(input.toString('latin1'));
        throw new Error(`${String(cause)}, for input ${count}, in Latin-1: ${text}`, { cause });
      }
    }
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
  return { inputs, accepted };
}

/** Gives an envelope a right checksum, in place, unless its last byte is 0. */
export function reseal(bytes: Buffer) {
  if (bytes.length < 13 || bytes.at(-1) === 0) return bytes;
  const digest = createHash('sha256').update(bytes.subarray(0, -8)).digest();
  digest.copy(bytes, bytes.length - 8, 0, 8);
  return bytes;
}
