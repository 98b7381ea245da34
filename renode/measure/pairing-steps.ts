/** Tables 1 to 3 of "A Leakage Resilient MAC", on its two curves and its core. */
import type { Call, Price, Run } from 'cofferdam/emulator';
import { pairingMac } from 'cofferdam/pairing';
import { checkSame, filler, input, Reader } from './bytes.js';
import type { Experiment, Findings } from './experiment.js';
import { samplers } from './pairing.js';
import { meanCallee } from './prices.js';

const message = filler('message', 21);

const operations = {
  generateKey: 'cofferdam_pairing_mac_generate_key',
  share: 'cofferdam_pairing_mac_create_tagger',
  tag: 'cofferdam_pairing_mac_tag',
  verify: 'cofferdam_pairing_mac_verify',
  firstHalf: 'cofferdam_first_half_begin',
  secondHalf: 'cofferdam_second_half_finish',
};

/** What runs beneath those. mcl's own functions have mangled names. */
const steps = {
  encode: /^cofferdam_encode_to_curve$/,
  pairing: /^cofferdam_pairing$/,
  hash: /^cofferdam_g2_hash$/,
  gtMultiply: /^cofferdam_gt_mul$/,
  g1Multiply: /^cofferdam_g1_mul_generator$/,
  g1Add: /^cofferdam_g1_add$/,
  g2Square: /dblJacobi/,
  gtSquare: /fasterSqr/,
};

export const pairingStepExperiments = ['bn254n', 'bn766'].map((variant): Experiment => ({
  ...{ cpu: 'm4', scheme: 'pairing-steps', variant, image: `pairing_steps_${variant}`, slow: true },
  prepare: () => {
    const watch = ['draw_points', ...Object.values(operations)];
    const job = {
      input: input(message, filler('randomness', 2 ** 17)),
      watch,
      callees: true,
      accesses: false,
      instructionLimit: 4e9,
    };
    return Promise.resolve({ job, conclude });
  },
}));

async function conclude({ output, calls }: Run): Promise<Findings> {
  const reader = new Reader(output);
  const expected = (await pairingMac.importVerifier(reader.sized())).tag(message);
  checkSame('The tag of the joined key', reader.sized(), expected);
  checkSame('The tag of the halves', reader.sized(), expected);

  const named = (name: string): Call[] => calls.filter((call) => call.name === name);
  const sample = (index: number): Price =>
    meanCallee([named('draw_points')[index]], /^cofferdam_sample$/);
  return {
    operations: Object.entries(operations).map(([operation, name]) => ({
      ...{ operation, bytes: message.length, contextBytes: 0, cost: named(name)[0] },
    })),
    parts: [
      ...samplers.map((name, index) => ({ operation: `sample-${name}`, cost: sample(index) })),
      ...Object.entries(steps).map(([operation, name]) => ({
        operation,
        cost: meanCallee(calls, name),
      })),
    ],
  };
}
