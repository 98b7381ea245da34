import { merkle as untraced } from 'cofferdam/merkle';
import { memoryStore } from 'cofferdam/store';
import { expect } from 'vitest';
import { resealed, storeHolding, tinyKey } from '../merkle/support.js';
import { utf8 } from '../support/bytes.js';
import { failure } from '../support/errors.js';

/** Where the leaf's seed lies in a `cofferdam_merkle_sign_stream`. */
const SEED_OFFSET = 16;
/** The height of each tree in the keys of several layers that are traced. */
const TREE_HEIGHT = 5;

const message = utf8('public');
const withheld = failure('INVALID_ENCODING', /withheld/);

// The built package starts its module here, before a trace could instrument it.
await tinyKey({ workers: 0 });

async function tracedLibrary() {
  const { merkle } = await import('../../src/merkle/index.js');
  const core = await (await import('../../src/merkle/module.js')).merkleModule();
  return { merkle, core };
}

/** Collects `leaves_computed`, the last field of a `cofferdam_merkle_signer`, after each claim. */
function watchLeavesComputed({ exports, heap }) {
  const counts: number[] = [];
  const { claim } = exports;
  exports.claim = (stream, signer) => {
    claim(stream, signer);
    counts.push(heap.bytes[signer + exports.signer_size() - 4]);
  };
  return counts;
}

/** Gives every XMSS^MT_20/4 key the same lower roots. The layout is that of docs/formats.md. */
async function fixLowerRoots(store, { params, derivation, publicKey }) {
  const { bytes, revision } = await store.read();
  const n = Number(params.slice(-3)) / 8;
  const start = 104 + (derivation === 'chained' ? 0 : 2 * n);
  const certificate = (publicKey.signatureLength - 3 - n) / 4;
  const fixedPart = n + TREE_HEIGHT * n + certificate;
  // A lower layer holds two trees and the fixed part, and the top layer holds one tree.
  const tree = (bytes.length - 8 - start - 3 * fixedPart) / 7;
  for (let layer = 0; layer < 3; layer++) {
    const root = start + layer * (2 * tree + fixedPart) + tree;
    bytes.fill(0x5a, root, root + n);
  }
  await store.write(resealed(bytes), revision);
}

/**
 * A claim that starts a lower tree signs that tree's root, whose digits are public. For XMSS^MT they
 * are held fixed, which spoils the signature. HSS mixes a randomiser into them, so that one claim
 * is made outside the trace, and left to Valgrind.
 */
async function signAt(index: number, signer, store) {
  const family = String(signer.params).split('-')[0];
  if (family === 'XMSSMT') {
    await fixLowerRoots(store, signer);
    await expect(signer.sign(message)).rejects.toThrow(withheld);
  } else if (family === 'HSS' && index % 2 ** TREE_HEIGHT === 0) {
    await (await untraced.openSigner({ store })).sign(message);
  } else {
    await signer.sign(message);
  }
}

/** Fails unless the traversal recomputes a leaf in some claim. */
export const generateAndSign =
  (options, signatures = 6) =>
  async () => {
    const { merkle, core } = await tracedLibrary();
    const counts = watchLeavesComputed(core);
    const store = memoryStore();
    await merkle.generateKey({ ...options, store, workers: 0 });
    const signer = await merkle.openSigner({ store });
    const nextTreeLeaves = /^(XMSSMT|HSS)/.test(String(signer.params)) ? 1 : 0;
    let recomputed = 0;
    for (let index = 0; index < signatures; index++) {
      await signAt(index, signer, store);
      // At an odd index no claim computes its own leaf, or works on an upper layer.
      if (index % 2 === 1) recomputed += counts.at(-1) - nextTreeLeaves;
    }
    expect(recomputed, 'leaves that the traversal recomputed').toBeGreaterThan(0);
  };

/** A signature's digits are public. This keeps them fixed, and changes the one-time key alone. */
export async function signFixedDigits(options) {
  const { bytes } = await (await tinyKey({ ...options, workers: 0 })).store.read();

  return async (secrets) => {
    const { merkle, core } = await tracedLibrary();
    const complete = core.exports.sign_complete;
    core.exports.sign_complete = (signature, stream, digest) => {
      core.write(stream + SEED_OFFSET, secrets(16));
      return complete(signature, stream, digest);
    };
    const signer = await merkle.openSigner({ store: await storeHolding(bytes) });
    // The signer's own check withholds the signature, which shows that the new seed was used.
    await expect(signer.sign(message)).rejects.toThrow(withheld);
  };
}
