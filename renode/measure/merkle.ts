import { seededMerkleKey } from 'cofferdam/inspect';
import { simulateTraversal, type Traversal } from 'cofferdam/merkle';
import { memoryStore } from 'cofferdam/store';
import { cpus, type Call } from 'cofferdam/emulator';
import { mean, plus } from './prices.js';
import { checkSame, filler, input, Reader, sized } from './bytes.js';
import type { Experiment, Findings, Trial } from './experiment.js';

const height = 10;
const sets = [
  { scheme: 'lms', name: 'HSS-SHA2_256_H10_W4', params: 'HSS-SHA2_256_H10_W4' },
  { scheme: 'xmss', name: 'XMSS-SHA2_10_256', params: 'XMSS-SHA2_10_256' },
  { scheme: 'mss', name: 'mjh-256', params: { hash: 'mjh-256', height, winternitzBits: 2 } },
  { scheme: 'mss', name: 'mjh-160', params: { hash: 'mjh-160', height, winternitzBits: 2 } },
] as const;
type ParameterSet = (typeof sets)[number];

const traversals: Traversal[] = [
  { kind: 'bds', k: 2 },
  { kind: 'balanced', k: 2 },
  { kind: 'banded', cuts: [5] },
];
const families = {
  lms: { seedBytes: 48, leaves: 'cofferdam_lms_leaves', verify: 'cofferdam_lms_verify' },
  xmss: { seedBytes: 96, leaves: 'cofferdam_xmss_leaves', verify: 'cofferdam_merkle_verify' },
  mss: { seedBytes: 16, leaves: 'leaves', verify: 'cofferdam_merkle_verify' },
};
const messages = [0, 1, 2].map((index) => filler(`message ${index}`, 32));

/** How far a real signature may be from the fixed cost plus its leaves. Tree nodes make the gap. */
const tolerance = 0.02;

/** Signatures that the wasm module made in a row, with the states before and after. */
interface Reference {
  /** For each index of the key, how many leaves its signature computes. */
  leaves: number[];
  start: number;
  publicKey: Uint8Array;
  before: Uint8Array;
  signatures: Uint8Array[];
  after: Uint8Array;
}

export const merkleExperiments = sets.flatMap((set): Experiment[] => {
  const { scheme, name } = set;
  const references = traversals.map((traversal) => {
    let made: Promise<Reference> | undefined;
    return () => (made ??= makeReference(set, traversal));
  });
  const verifiers = [{ variant: name as string, image: `${scheme}_verify` }];
  if (scheme === 'lms') verifiers.push({ variant: `${name}/small`, image: 'lms_verify_small' });
  return cpus.flatMap((cpu) => [
    ...verifiers.map((verifier) => ({
      ...{ cpu, scheme, ...verifier, slow: scheme === 'mss' },
      prepare: async () => verifyTrial(await references[0](), families[scheme].verify),
    })),
    ...traversals.map(({ kind }, index) => ({
      ...{ cpu, scheme, variant: `${name}/${kind}`, image: `${scheme}_sign`, slow: true },
      prepare: async () => signTrial(await references[index](), families[scheme].leaves),
    })),
  ]);
});

async function makeReference(set: ParameterSet, traversal: Traversal): Promise<Reference> {
  const { perRound } = await simulateTraversal({ height, traversal });
  // The simulator counts right nodes. An even index also computes its own leaf, as a left node.
  const leaves = Array.from(perRound, (count, index) => count + (index % 2 === 0 ? 1 : 0));
  // The second signature is one of the worst.
  const start = leaves.indexOf(Math.max(...leaves), 2 ** (height - 2)) - 1;

  const store = memoryStore();
  const state = async (): Promise<Uint8Array> => (await store.read())?.bytes ?? new Uint8Array();
  const seed = filler('seed', families[set.scheme].seedBytes);
  const options = { params: set.params, traversal, store, startIndex: BigInt(start), workers: 0 };
  const signer = await seededMerkleKey(seed, options);
  const before = await state();
  const signatures = [];
  for (const message of messages) signatures.push(await signer.sign(message));
  const publicKey = signer.publicKey.export();
  return { leaves, start, publicKey, before, signatures, after: await state() };
}

/** Verifying costs more or less by the message's digest, so the row is a mean. */
function verifyTrial({ publicKey, signatures }: Reference, verify: string): Trial {
  const genuine = signatures.flatMap((signature, index) => [messages[index], sized(signature)]);
  const mismatched = [messages[0], sized(signatures[1])];
  return {
    job: {
      input: input(sized(publicKey), ...genuine, ...mismatched),
      watch: [verify],
    },
    conclude({ output, calls }) {
      const reader = new Reader(output);
      const contextBytes = reader.word();
      checkSame('The list of verdicts', reader.bytes(16), input(1, 1, 1, 0));
      const cost = { ...mean(calls.slice(0, -1)), stack: deepest(calls) };
      return { operations: [{ operation: 'verify', bytes: 32, contextBytes, cost }] };
    },
  };
}

function signTrial(reference: Reference, leafFunction: string): Trial {
  const { leaves, start, before, signatures, after } = reference;
  return {
    job: {
      input: input(sized(before), ...messages),
      watch: ['cofferdam_merkle_sign', leafFunction],
      accesses: false,
    },
    conclude({ output, calls }) {
      const reader = new Reader(output);
      const contextBytes = reader.word() + before.length;
      signatures.forEach((signature, i) => {
        checkSame('The count of leaves', reader.bytes(4), input(leaves[start + i]));
        checkSame(`Signature ${start + i}`, reader.sized(), signature);
      });
      checkSame('The state', reader.sized(), after);
      return extrapolate(reference, calls, contextBytes);
    },
  };
}

/** Takes the fixed cost from the first signature, and checks it against the others. */
function extrapolate({ leaves, start }: Reference, calls: Call[], contextBytes: number): Findings {
  const real = calls.filter(({ name }) => name === 'cofferdam_merkle_sign');
  const leaf = mean(calls.filter((call) => !real.includes(call)));
  const fixed = plus(real[0], leaf, -leaves[start]);
  real.forEach(({ cycles }, i) => {
    const predicted = plus(fixed, leaf, leaves[start + i]).cycles;
    if (Math.abs(predicted / cycles - 1) <= tolerance) return;
    throw new Error(`Signature ${start + i} took ${cycles} cycles, but ${predicted} were derived.`);
  });
  const row = (operation: string, count: number): Findings['operations'][number] => ({
    ...{ operation, bytes: 32, contextBytes },
    cost: { ...plus(fixed, leaf, count), stack: deepest(real) },
  });
  return {
    operations: [
      row('sign', leaves.reduce((sum, count) => sum + count) / leaves.length),
      row('sign-worst', Math.max(...leaves)),
    ],
    parts: [
      { operation: 'leaf', cost: leaf },
      { operation: 'fixed', cost: fixed },
      { operation: 'real-worst', cost: real[1] },
    ],
  };
}

const deepest = (calls: Call[]): number => Math.max(...calls.map(({ stack }) => stack));
