/** XMSS and XMSS^MT from RFC 8391 and docs/formats.md, on Node's hashes, with whole trees. */
import { createHash } from 'node:crypto';
import { bigEndian, digitsOf, generator, levelsOver, pathOf, range, xor } from './tree.js';

function address(layer: number, tree: bigint, type: number, words: number[], keyAndMask: number) {
  const bytes = Buffer.alloc(32);
  bytes.writeUInt32BE(layer);
  bytes.writeBigUInt64BE(tree, 4);
  [type, ...words, keyAndMask].forEach((word, i) => bytes.writeUInt32BE(word, 12 + 4 * i));
  return bytes;
}

export function xmssModel(seed: Uint8Array, name: string, derivation: string) {
  const [family, shape, bits] = name.split('-')[1].split('_');
  const [total, layers = 1] = shape.split('/').map(Number);
  const [n, height] = [Number(bits) / 8, total / layers];
  const [skSeed, skPrf, pubSeed] = range(3).map((i) => Buffer.from(seed.slice(i * n, i * n + n)));
  const chained = derivation === 'chained';

  const x = (c: number, ...parts: Uint8Array[]) =>
    createHash(family === 'SHA2' ? 'sha256' : 'shake256')
      .update(Buffer.concat([bigEndian(c, n === 24 ? 4 : n), ...parts]))
      .digest()
      .subarray(0, n);
  const f = (key: Buffer, ...at: Parameters<typeof address>) => x(4, key, pubSeed, address(...at));
  const masked = (layer: number, tree: bigint, type: number, words: number[], nodes: Buffer[]) => {
    const p = (j: number) => x(3, pubSeed, address(layer, tree, type, words, j));
    return x(nodes.length - 1, p(0), ...nodes.map((node, i) => xor(node, p(i + 1))));
  };

  const ofLayers = generator(skSeed, (link, bit, layer) => f(link, layer, 0n, 5, [0, 0, 0], bit));
  const ofLeaves = range(layers).map((layer) =>
    generator(ofLayers.output(layer), (link, bit, i) =>
      f(link, layer, BigInt(i >> height), 3, [i % 2 ** height, 0, 0], bit),
    ),
  );
  const ofSecrets = (layer: number, tree: bigint, leaf: number) =>
    generator(ofLeaves[layer].output(Number(tree) * 2 ** height + leaf), (link, bit, i) =>
      f(link, layer, tree, 4, [leaf, i, 0], bit),
    );

  function walk(layer: number, tree: bigint, leaf: number, steps: number[]) {
    const second = chained && ofSecrets(layer, tree, leaf);
    return steps.map((count, i) =>
      range(count).reduce(
        (value, step) => masked(layer, tree, 0, [leaf, i, step], [value]),
        second ? second.output(i + 1) : f(skSeed, layer, tree, 0, [leaf, i, 0], 0),
      ),
    );
  }

  const trees = new Map<string, Buffer[][]>();
  function treeAt(layer: number, tree: bigint) {
    const over = (nodes: Buffer[], type: number, leaf: number) =>
      levelsOver(nodes, (left, right, h, j) =>
        masked(layer, tree, type, [leaf, h, j], [left, right]),
      );
    const leafAt = (leaf: number) =>
      over(walk(layer, tree, leaf, new Array(2 * n + 3).fill(15)), 1, leaf).at(-1)[0];
    const key = `${layer} ${tree}`;
    if (!trees.has(key)) trees.set(key, over(range(2 ** height).map(leafAt), 2, 0));
    return trees.get(key);
  }

  const root = treeAt(layers - 1, 0n).at(-1)[0];
  const place = (index: bigint, layer: number): [bigint, number] => [
    index >> BigInt((layer + 1) * height),
    Number(BigInt.asUintN(height, index >> BigInt(layer * height))),
  ];
  return {
    root,
    /** The secrets from which a leaf's one-time key derives. `leaf` counts through its layer. */
    secretsOf: (layer: number, leaf: number) => [
      ofLeaves[layer].link(leaf),
      ofLeaves[layer].output(leaf),
    ],
    sign(index: bigint, message: Uint8Array) {
      const r = chained
        ? ofSecrets(0, ...place(index, 0)).output(0)
        : x(3, skPrf, bigEndian(index, 32));
      const parts: Buffer[] = [bigEndian(index, layers > 1 ? Math.ceil(total / 8) : 4), r];
      let signed: Buffer = x(2, r, root, bigEndian(index, n), message);
      for (const layer of range(layers)) {
        const [tree, leaf] = place(index, layer);
        const levels = treeAt(layer, tree);
        parts.push(...walk(layer, tree, leaf, digitsOf(signed, 4)), ...pathOf(levels, leaf));
        signed = levels.at(-1)[0];
      }
      return Buffer.concat(parts);
    },
  };
}
