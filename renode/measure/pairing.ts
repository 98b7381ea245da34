import { kem, pairingMac, type Curve, type Sampler } from 'cofferdam/pairing';
import { cpus, type Call, type Run } from 'cofferdam/emulator';
import { mean, plus } from './prices.js';
import { checkSame, filler, input, Reader } from './bytes.js';
import type { Experiment, Findings, Trial } from './experiment.js';

/** In the order of `cofferdam_sampler`, which counts from 1. */
export const samplers: Sampler[] = ['encoding', 'random', 'increment', 'scalar'];
const variants: [Curve, Sampler][] = [
  ...samplers.map((sampler): [Curve, Sampler] => ['bn254n', sampler]),
  ['bls12-381', 'encoding'],
];

const message = filler('message', 32);
const randomness = filler('randomness', 16_384);

/** The steps that the papers time, and the functions that do them. */
const steps = {
  setup: 'cofferdam_group_setup',
  sample: 'cofferdam_sample',
  encode: 'cofferdam_encode_to_curve',
  squareRoot: 'cofferdam_fp_sqrt',
  invert: 'cofferdam_fp_invert',
  g1Multiply: 'cofferdam_g1_mul_generator',
  pairing: 'cofferdam_pairing',
};
const macSteps = { ...steps, hash: 'cofferdam_g2_hash' };
const kemSteps = {
  ...steps,
  g2Multiply: 'cofferdam_g2_mul_generator',
  gtPower: 'cofferdam_gt_pow',
};

const trials = { 'pairing-mac': macTrial, kem: kemTrial };

const samplerExperiments = (['pairing-mac', 'kem'] as const).flatMap((scheme) =>
  variants.flatMap(([curve, sampler]) =>
    cpus.map((cpu): Experiment => {
      const variant = `${curve}/${sampler}`;
      const { job, conclude } = trials[scheme](input(samplers.indexOf(sampler) + 1));
      return {
        cpu,
        scheme,
        variant,
        image: `${scheme}_${curve}`.replaceAll('-', '_'),
        slow: !(cpu === 'm4' && variant === 'bn254n/encoding'),
        // Watching every access is several times as slow, so the tests do it, with imported keys.
        prepare: () => Promise.resolve({ job: { ...job, accesses: false }, conclude }),
      };
    }),
  ),
);

/** BEG-KEM as it is proven, for the KEM paper's Table 3. */
const provenExperiments = cpus.map((cpu): Experiment => {
  const { job, conclude } = kemTrial(input(samplers.indexOf('scalar') + 1), 'proven_kem');
  return {
    cpu,
    scheme: 'kem',
    variant: 'bn254n/proven',
    image: 'kem_proven_bn254n',
    slow: true,
    prepare: () => Promise.resolve({ job: { ...job, accesses: false }, conclude }),
  };
});

export const pairingExperiments = [...samplerExperiments, ...provenExperiments];

/** `keys` is the part of programs/pairing_mac.c's input that gives it its keys. */
export function macTrial(keys: Uint8Array): Trial {
  const operation = (name: string): string => `cofferdam_pairing_mac_${name}`;
  const watch = [...['generate_key', 'tag', 'verify'].map(operation), ...Object.values(macSteps)];
  async function conclude({ output, calls }: Run): Promise<Findings> {
    const reader = new Reader(output);
    const [taggerSize, verifierSize] = [reader.word(), reader.word()];
    const tag = reader.sized();
    const tagger = await pairingMac.importTagger(reader.sized());
    const verifier = await pairingMac.importVerifier(reader.sized());
    checkSame('The tag, with the refreshed shares,', tag, tagger.tag(message));
    checkSame('The tag, with the whole key,', tag, verifier.tag(message));
    return findings(calls, macSteps, [
      ['generateKey', operation('generate_key'), 0, taggerSize + verifierSize],
      ['tag', operation('tag'), message.length, taggerSize],
      ['verify', operation('verify'), message.length, verifierSize],
    ]);
  }
  return { job: { input: input(message, keys, randomness), watch }, conclude };
}

/** `keys` is the part of programs/kem.c's input that gives it its keys. */
export function kemTrial(keys: Uint8Array, scheme: 'kem' | 'proven_kem' = 'kem'): Trial {
  const operation = (name: string): string =>
    `cofferdam_${name === 'encapsulate' ? 'kem' : scheme}_${name}`;
  const operations = ['generate_key', 'encapsulate', 'decapsulate'].map(operation);
  async function conclude({ output, calls }: Run): Promise<Findings> {
    const reader = new Reader(output);
    const [publicSize, secretSize] = [reader.word(), reader.word()];
    const [ciphertext, sent, received] = [reader.sized(), reader.sized(), reader.sized()];
    const publicKey = await kem.importPublicKey(reader.sized());
    const secretKey = await kem.importSecretKey(reader.sized());
    const expected = secretKey.decapsulate(ciphertext);
    checkSame('The encapsulated secret', sent, expected);
    checkSame('The decapsulated secret', received, expected);
    const fresh = publicKey.encapsulate();
    checkSame(
      'A secret under its keys',
      secretKey.decapsulate(fresh.ciphertext),
      fresh.sharedSecret,
    );
    return findings(calls, kemSteps, [
      ['generateKey', operation('generate_key'), 0, publicSize + secretSize],
      ['encapsulate', operation('encapsulate'), 0, publicSize],
      ['decapsulate', operation('decapsulate'), 0, secretSize],
    ]);
  }
  // The proven scheme links no sampler.
  const absent = scheme === 'kem' ? [] : [steps.sample, steps.encode];
  const watch = [
    ...operations,
    ...Object.values(kemSteps).filter((name) => !absent.includes(name)),
  ];
  return { job: { input: input(keys, randomness), watch }, conclude };
}

/** Each operation's one call, and the typical call of each step that ran. */
function findings(
  calls: Call[],
  inner: Record<string, string>,
  operations: [operation: string, name: string, bytes: number, contextBytes: number][],
): Findings {
  const named = (name: string): Call[] => calls.filter((call) => call.name === name);
  // The first key also sets the curve up, which is reported apart.
  const [setup] = named(steps.setup);
  return {
    operations: operations.flatMap(([operation, name, bytes, contextBytes]) =>
      named(name).map((call) => {
        const price = plus(call, setup, operation === 'generateKey' ? -1 : 0);
        return { operation, bytes, contextBytes, cost: { ...price, stack: call.stack } };
      }),
    ),
    parts: Object.entries(inner)
      .filter(([, name]) => named(name).length > 0)
      .map(([operation, name]) => ({
        operation,
        cost: mean(typical(operation, named(name))),
      })),
  };
}

/** Only the first set-up does any work, and only the last sample uses the key's own sampler. */
function typical(step: string, calls: Call[]): Call[] {
  if (step === 'setup') return calls.slice(0, 1);
  return step === 'sample' ? calls.slice(-1) : calls;
}
