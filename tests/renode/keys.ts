/** Keys that TypeScript made go to a device, and come back from it. */
import { merkle } from 'cofferdam/merkle';
import { kem, pairingMac } from 'cofferdam/pairing';
import { memoryStore } from 'cofferdam/store';
import { expect } from 'vitest';
import { runImages } from 'cofferdam/emulator';
import { buildImages } from '../../scripts/lib/images.js';
import { filler, input, Reader, sized } from '../../renode/measure/bytes.js';
import { kemTrial, macTrial } from '../../renode/measure/pairing.js';

export async function pairingMacKeys(curve) {
  const { tagger, verifier } = await pairingMac.generateKey({ curve });
  const { job, conclude } = macTrial(input(0, tagger.export(), verifier.export()));
  async function check(run) {
    await conclude(run);
    const reader = new Reader(run.output.subarray(8));
    expect(verifier.verify(job.input.subarray(0, 32), reader.sized())).toBe(true);
    expect(Number((await pairingMac.importTagger(reader.sized())).refreshes)).toBe(1);
    expect(new Uint8Array(reader.sized())).toEqual(verifier.export());
  }
  return { image: `pairing_mac_${curve.replace('-', '_')}`, job, check };
}

export async function kemKeys(curve) {
  const { publicKey, secretKey } = await kem.generateKey({ curve });
  const { job, conclude } = kemTrial(input(0, publicKey.export(), secretKey.export()));
  async function check(run) {
    await conclude(run);
    const reader = new Reader(run.output.subarray(8));
    expect(secretKey.decapsulate(reader.sized())).toEqual(new Uint8Array(reader.sized()));
  }
  return { image: `kem_${curve.replace('-', '_')}`, job, check };
}

const message = filler('message', 32);
export const tinyMss = { hash: 'mjh-160', height: 3, winternitzBits: 2 } as const;

/** Opens a state that a device stored, and signs with it. */
async function expectSigner(state, publicKey, nextIndex) {
  const store = memoryStore();
  await store.write(state, 0);
  const signer = await merkle.openSigner({ store });
  expect(signer.nextIndex).toBe(nextIndex);
  expect(publicKey.verify(message, await signer.sign(message))).toBe(true);
}

export async function movedMerkleKey(params) {
  const [from, to] = [memoryStore(), memoryStore()];
  const traversal = { kind: 'balanced', k: 2 } as const;
  const { publicKey } = await merkle.generateKey({ params, traversal, store: from, workers: 0 });
  await merkle.moveKey({ from, to });
  async function check({ output }) {
    const reader = new Reader(output.subarray(8));
    expect(publicKey.verify(message, reader.sized())).toBe(true);
    await expectSigner(reader.sized(), publicKey, 1n);
  }
  const job = { input: input(sized((await to.read()).bytes), message) };
  return { image: typeof params === 'string' ? 'xmss_sign' : 'mss_sign', job, check };
}

export function deviceMerkleKey() {
  async function check({ output }) {
    const reader = new Reader(output);
    const state = reader.sized();
    await expectSigner(state, await merkle.importPublicKey(tinyMss, reader.sized()), 0n);
  }
  return { image: 'mss_generate', job: { input: filler('seed', 64) }, check };
}

/** Unless `options` say otherwise, every access is watched, so a misaligned one fails on the M0+. */
export async function runAndCheck(cpu, cases, options = {}) {
  const elves = buildImages(
    cpu,
    cases.map(({ image }) => image),
  );
  const jobs = cases.map(({ job }, i) => ({
    ...job,
    ...options,
    cpu,
    elf: elves[i],
    watch: ['main', ...(job.watch ?? [])],
  }));
  const runs = await runImages(jobs);
  for (const [i, run] of runs.entries()) await cases[i].check(run);
}
