import { toBytes } from '../runtime/arguments.js';
import { checkHeader, type FormatType, malformed } from '../runtime/format.js';
import { SecretBlock } from '../runtime/secret.js';
import { type Kind, loadCurve, type PairingCore } from './module.js';
import { curveOf, type KeyParameters, parametersOf } from './parameters.js';

/** The types that hold both shares are at version 2, and the others at version 1. */
const latestVersion = (type: FormatType): number => (type === 'CDpt' || type === 'CDks' ? 2 : 1);
/** More than the longest export on any curve. Longer input is refused before it is copied. */
const MAX_EXPORT_BYTES = 4096;

const kinds: Record<Kind, { type: FormatType; owner: string }> = {
  tagger: { type: 'CDpt', owner: 'This tagger' },
  verifier: { type: 'CDpv', owner: 'This verifier' },
  public_key: { type: 'CDkp', owner: 'This public key' },
  secret_key: { type: 'CDks', owner: 'This secret key' },
  first_half: { type: 'CDh1', owner: 'This first half' },
  second_half: { type: 'CDh2', owner: 'This second half' },
};

/** A key's C context, in the module of its curve. */
export class Context extends SecretBlock {
  readonly core: PairingCore;
  readonly #kind: Kind;

  constructor(core: PairingCore, kind: Kind) {
    super(core.heap, core.exports[`${kind}_size`](), kinds[kind].owner);
    this.core = core;
    this.#kind = kind;
  }

  /** A second context with the same contents. */
  copy(): Context {
    const { core, address } = this;
    const end = address + core.exports[`${this.#kind}_size`]();
    return new Context(core, this.#kind).fill((to) => core.heap.bytes.copyWithin(to, address, end));
  }

  export(): Uint8Array<ArrayBuffer> {
    const { core, address } = this;
    const length = core.exports[`${this.#kind}_length`]();
    return resultOf(core, length, (out) => core.exports[`${this.#kind}_export`](out, address));
  }
}

/** Two contexts, which one C call fills. Neither outlives a failure. */
export function createPair(
  core: PairingCore,
  [oneKind, otherKind]: [Kind, Kind],
  fill: (one: number, other: number) => number,
): [Context, Context] {
  const pair: Context[] = [];
  try {
    pair.push(new Context(core, oneKind));
    pair.push(new Context(core, otherKind));
    core.borrow([], () => core.check(fill(pair[0].address, pair[1].address)));
    return [pair[0], pair[1]];
  } catch (error) {
    for (const context of pair) context.destroy();
    throw error;
  }
}

/** The result that `call` writes to a temporary block, if its status is OK. */
export function resultOf(
  core: PairingCore,
  length: number,
  call: (out: number) => number,
): Uint8Array<ArrayBuffer> {
  return core.borrow([length], (out) => {
    core.check(call(out));
    return core.read(out, length);
  });
}

/** The caller's bytes, once their header and size fit this type. C checks the rest. */
export function toEnvelope(value: unknown, name: string, type: FormatType): Uint8Array {
  const bytes = toBytes(value, name);
  checkHeader(bytes, type, latestVersion(type));
  if (bytes.length > MAX_EXPORT_BYTES) throw malformed(type, `${bytes.length} bytes: too many`);
  return bytes;
}

/** What to say when C refuses an envelope. */
export function damaged(bytes: Uint8Array, type: FormatType): { INVALID_ENCODING: string } {
  const got = `${bytes.length} bytes with a wrong length, checksum, parameter or group element`;
  return { INVALID_ENCODING: malformed(type, got).message };
}

/** Loads the curve that an export names, and has C parse it. */
export async function importContext(
  kind: Kind,
  exported: unknown,
): Promise<[context: Context, parameters: KeyParameters]> {
  const { type } = kinds[kind];
  const bytes = new Uint8Array(toEnvelope(exported, 'the export', type));
  try {
    const curve = curveOf(bytes);
    if (!curve) throw malformed(type, 'one on a curve that this release does not know');
    const core = await loadCurve[curve]();
    const context = new Context(core, kind).fill((address) =>
      core.borrow([bytes], (source) => {
        const status = core.exports[`${kind}_import`](address, source, bytes.length);
        core.check(status, damaged(bytes, type));
      }),
    );
    return [context, parametersOf(bytes)];
  } finally {
    bytes.fill(0);
  }
}
