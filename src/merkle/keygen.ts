import { invalid } from '../runtime/arguments.js';
import { randomBytes } from '../runtime/random.js';
import { SecretBlock } from '../runtime/secret.js';
import { holdsState, writeState } from '../store/contract.js';
import type { MerkleCore } from './exports.js';
import { KeyBuilder } from './key-builder.js';
import { defaultTraversal, toPlan, type KeygenPlan } from './keygen-options.js';
import { merkleModule } from './module.js';
import { pacer } from './pace.js';
import { familyOf, treeHeight } from './params.js';
import { startPool, type Pool } from './pool.js';
import { MerkleSigner } from './signer.js';
import { headerFor, STATE_HEADER_BYTES, stateLength } from './state.js';
import { notEmpty } from './storage.js';

const SKIPS_PER_SLICE = 16;

/** Builds, in each layer, the tree that holds `index`, and advances to it. */
async function buildLayers(
  core: MerkleCore,
  builder: KeyBuilder,
  pool: Pool,
  { scheme, signal, onProgress }: KeygenPlan,
  index: bigint,
): Promise<void> {
  const height = treeHeight(scheme);
  const total = scheme.layers * 2 ** height;
  const pace = pacer(signal);
  let done = 0;
  onProgress?.({ done, total });
  for (let layer = 0; layer < scheme.layers; layer++) {
    const leaf = index >> BigInt(layer * height);
    const skips = Number(BigInt.asUintN(height, leaf));
    const first = leaf - BigInt(skips);
    // Only a key that starts inside a tree, for known answers, keeps that tree's leaves.
    const kept = new SecretBlock(core.heap, skips && scheme.nodeBytes << height, 'This tree');
    try {
      for await (const leaves of builder.buildTree(pool, layer, first)) {
        if (skips) core.write(kept.address + (done % 2 ** height) * scheme.nodeBytes, leaves);
        done += leaves.length / scheme.nodeBytes;
        onProgress?.({ done, total });
        await pace();
      }
      for (let i = 0; i < skips; i += SKIPS_PER_SLICE) {
        builder.skip(layer, first + BigInt(i), Math.min(SKIPS_PER_SLICE, skips - i), kept);
        await pace();
      }
    } finally {
      kept.destroy();
    }
  }
}

async function buildState(
  core: MerkleCore,
  builder: KeyBuilder,
  plan: KeygenPlan,
  index: bigint,
): Promise<Uint8Array> {
  const pool = await startPool(core, plan.scheme.layers * 2 ** treeHeight(plan.scheme), plan);
  try {
    await buildLayers(core, builder, pool, plan, index);
    plan.signal?.throwIfAborted();
    return builder.finish(index);
  } finally {
    pool.close();
  }
}

/** Makes and stores a key from `material`, which it wipes. */
export async function createKey(
  plan: KeygenPlan,
  material: Uint8Array,
  index = 0n,
): Promise<MerkleSigner> {
  const { scheme, derivation, store, signal } = plan;
  let builder: KeyBuilder | undefined;
  try {
    signal?.throwIfAborted();
    const core = await merkleModule();
    const traversal = plan.traversal ?? defaultTraversal(core, scheme, derivation);
    const options = headerFor({ scheme, derivation, traversal });
    const length = stateLength(core, options);
    if (length === 0) {
      const expected = 'one whose state fits 16 MiB (take a smaller k, or more cuts)';
      throw invalid('traversal', expected, JSON.stringify(traversal));
    }
    if (await holdsState(store)) throw notEmpty('for a new key');
    signal?.throwIfAborted();

    builder = new KeyBuilder(core, options, length, material);
    material.fill(0);
    const state = await buildState(core, builder, plan, index);
    const header = state.slice(0, STATE_HEADER_BYTES);
    if (!(await writeState(store, state))) throw notEmpty('for a new key');
    return new MerkleSigner(core, store, header, 1);
  } finally {
    material.fill(0);
    builder?.destroy();
  }
}

export async function generateKey(options: unknown): Promise<MerkleSigner> {
  const plan = toPlan(options);
  return createKey(plan, randomBytes(familyOf(plan.scheme).materialBytes(plan.scheme)));
}
