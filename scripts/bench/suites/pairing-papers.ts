/** The tables of the two pairing papers, in wasm. Those below the public API need Emscripten. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Curve, importFirstHalf, importSecondHalf, kem, pairingMac } from 'cofferdam/pairing';
import { Core } from '../../../src/runtime/core.js';
import { build, wasmConfiguration } from '../../lib/cmake.js';
import { duration, median, nanoseconds, race, type Tables } from '../harness.js';

type Times = Record<string, number>;
type Operations = Record<string, (sampler?: number) => unknown>;

const curves: Curve[] = ['bls12-381', 'bn254n', 'bn766'];
const message = new Uint8Array(21);
const TURN_MILLISECONDS = 8;

const operationNames = {
  'Square root in Fp': 'square_root',
  'Quadratic character in Fp': 'character',
  'Inversion in Fp': 'inversion',
  'One blinded encoding to G1': 'encoding',
  'Addition in G1': 'g1_addition',
  'Product in GT': 'gt_product',
  'Multiple of g1': 'g1_power',
  'Multiple of g2': 'g2_power',
  'Power in GT': 'gt_power',
  'Hash of 21 bytes to G2': 'hashing',
  Pairing: 'pairing',
};

async function startOperations(curve: Curve): Promise<Operations> {
  const name = `pairing-operations-${curve}`;
  const file = join(build(wasmConfiguration(), [name]), 'test-modules', `${name}.wasm`);
  const { exports } = await Core.start<Operations>(await WebAssembly.compile(readFileSync(file)));
  if (!exports.start()) throw new Error('The source of randomness failed.');
  return exports;
}

function timeOperations(exports: Operations): Times {
  const calls = Object.entries(operationNames).map(([row, name]) => [row, exports[name]] as const);
  return race(Object.fromEntries(calls), TURN_MILLISECONDS);
}

/** For calls that are too slow for `race`, or must run in order. `step` gives its times by row. */
async function medians(step: () => Promise<Times>): Promise<Times> {
  const rounds: Times[] = [];
  while (rounds.length < 9) rounds.push(await step());
  const rows = Object.keys(rounds[0]);
  return Object.fromEntries(rows.map((row) => [row, median(rounds.map((times) => times[row]))]));
}

/** The loops' times vary by nature, so each round takes a mean. */
function timeSamplers({ sample }: Operations): Promise<Times> {
  const draws = 32;
  return medians(async () => {
    const times: Times = {};
    for (const [i, name] of ['encoding', 'random', 'increment', 'scalar'].entries()) {
      const drawMany = (): unknown => Array.from({ length: draws }, () => sample(i + 1));
      times[`\`${name}\``] = (await nanoseconds(drawMany)) / draws;
    }
    return times;
  });
}

async function timeSchemes(curve: Curve): Promise<Times> {
  const { tagger, verifier } = await pairingMac.generateKey({ curve });
  const { publicKey, secretKey } = await kem.generateKey({ curve });
  const original = await kem.generateKey({ curve, sampler: 'scalar' });
  const [tag, { ciphertext }] = [tagger.tag(message), publicKey.encapsulate()];
  const halves = verifier.createTagger().split();
  const [first, second] = [await importFirstHalf(halves[0]), await importSecondHalf(halves[1])];
  let handoff: Uint8Array;
  const calls = {
    'MAC: generate a key': () => pairingMac.generateKey({ curve }),
    'MAC: share a key (`createTagger`)': () => verifier.createTagger(),
    'MAC: basic tag': () => verifier.tag(message),
    'MAC: verify': () => verifier.verify(message, tag),
    'MAC: refreshed tag': () => tagger.tag(message),
    'MAC: first half (`begin`)': () => (handoff = first.begin(message)),
    'MAC: second half (`finish`)': () => second.finish(handoff),
    'KEM: generate a key': () => kem.generateKey({ curve }),
    'KEM: encapsulate': () => publicKey.encapsulate(),
    'KEM: decapsulate, BEG-KEM+': () => secretKey.decapsulate(ciphertext),
    'KEM: decapsulate, BEG-KEM': () => original.secretKey.decapsulate(ciphertext),
  };
  return medians(async () => {
    const times: Times = {};
    for (const [row, call] of Object.entries(calls)) times[row] = await nanoseconds(call);
    first.acknowledge(second.receipt);
    return times;
  });
}

function table(title: string, columns: Times[]): string[][] {
  const rows = Object.keys(columns[0]).map((row) => [row, ...columns.map((c) => duration(c[row]))]);
  return [[title, ...curves.map((curve) => `\`${curve}\``)], ...rows];
}

export default async function (): Promise<Tables> {
  const [samplers, operations, schemes]: Times[][] = [[], [], []];
  for (const curve of curves) {
    const exports = await startOperations(curve);
    operations.push(timeOperations(exports));
    samplers.push(await timeSamplers(exports));
    schemes.push(await timeSchemes(curve));
  }
  return {
    'pairing-samplers': table('Sampler', samplers),
    'pairing-operations': table('Operation', operations),
    'pairing-calls': table('Call', schemes),
  };
}
