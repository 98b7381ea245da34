/** Runs calls in the modules that have trace hooks, with one key's randomness and switches. */
import type { PairingExports } from '../../pairing/module.js';
import { toChoice, toInteger } from '../../runtime/arguments.js';
import type { Core } from '../../runtime/core.js';
import { lazily, loadCore, type ModuleImport } from '../../runtime/load.js';
import { platformRandom, type RandomSource } from '../../runtime/random.js';

/** The curves on which keys can be inspected. */
export type InspectCurve = 'bls12-381' | 'bn254n';

interface InspectExports extends PairingExports {
  point_length(): number;
  set_refresh(on: number): void;
  verifier_from_shares(verifier: number, first: number, second: number, format: number): number;
  draw_point(point: number, sampler: number): number;
  encode_field(point: number, t: number): number;
  proven_generate_key(publicKey: number, secretKey: number): number;
  proven_decapsulate(secret: number, key: number, ciphertext: number, length: number): number;
}

/** @internal What the hooks showed during one call, by label. */
export type Trace = Record<string, Uint8Array<ArrayBuffer>>;

interface TracedModule {
  core: Core<InspectExports>;
  trace: Trace;
}

async function loadTraced(importModule: ModuleImport): Promise<TracedModule> {
  const trace = (label: number, labelLength: number, value: number, length: number): void => {
    const name = new TextDecoder().decode(module.core.read(label, labelLength));
    module.trace[name] = module.core.read(value, length);
  };
  const module: TracedModule = { core: await loadCore(importModule, { trace }), trace: {} };
  return module;
}

const modules = {
  'bls12-381': lazily(() => loadTraced(() => import('#wasm/inspect-pairing-bls12-381'))),
  bn254n: lazily(() => loadTraced(() => import('#wasm/inspect-pairing-bn254n'))),
};

/** A counter through MurmurHash3's finaliser: repeatable and even, and in no way secret. */
function seededRandom(seed: number): RandomSource {
  const mix = (word: number): number => {
    const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return twice ^ (twice >>> 16);
  };
  const stream = mix(seed);
  let counter = 0;
  return (out) => {
    for (let i = 0; i < out.length; i++) out[i] = mix(mix(++counter) ^ stream);
  };
}

/** @internal */
export class Session {
  readonly curve: InspectCurve;
  readonly #module: TracedModule;
  readonly #random: RandomSource;

  static async open(curve: unknown = 'bls12-381', seed?: unknown): Promise<Session> {
    const name = toChoice(curve, 'curve', ['bls12-381', 'bn254n']);
    const random =
      seed === undefined ? platformRandom : seededRandom(toInteger(seed, 'seed', 0, 2 ** 32 - 1));
    return new Session(name, await modules[name](), random);
  }

  private constructor(curve: InspectCurve, module: TracedModule, random: RandomSource) {
    this.curve = curve;
    this.#module = module;
    this.#random = random;
  }

  get core(): Core<InspectExports> {
    return this.#module.core;
  }

  /** The result of `call`, and what the hooks showed meanwhile. */
  run<Result>(call: () => Result, refresh = true): [Result, Trace] {
    const { core } = this;
    this.#module.trace = {};
    core.random = this.#random;
    core.exports.set_refresh(Number(refresh));
    try {
      return [call(), this.#module.trace];
    } finally {
      core.random = platformRandom;
      core.exports.set_refresh(1);
    }
  }
}

/** @internal */
export function triesOf(trace: Trace): number {
  return 'tries' in trace ? new DataView(trace.tries.buffer).getUint32(0, true) : 1;
}
