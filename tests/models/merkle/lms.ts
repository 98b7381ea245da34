/** LMS and HSS from RFC 8554 and docs/formats.md, on Node's hashes, with whole trees. */
import { createHash } from 'node:crypto';
import { bigEndian, digitsOf, generator, levelsOver, pathOf, range } from './tree.js';

const word = (value: number) => bigEndian(value, 4);

export function lmsModel(material: Uint8Array, name: string, derivation: string) {
  const [kind, hash, ...numbers] = name.split(/-|_[HW]?/);
  const [bits, height, w] = numbers.map(Number);
  const [n, layers] = [bits / 8, (numbers.length - 1) / 2];
  const [seed, topId] = [material.slice(0, n), material.slice(n)].map((part) => Buffer.from(part));
  const group = (hash === 'SHA2' ? 0 : 2) + (n === 24 ? 1 : 0);
  const [treeType, otsType] = [
    word(4 + 5 * group + height / 5),
    word(1 + 4 * group + Math.log2(w)),
  ];
  const chains = digitsOf(Buffer.alloc(n), w).length;
  const chained = derivation === 'chained';

  const h = (id: Buffer, number: number, use: number, ...parts: Uint8Array[]) =>
    createHash(hash === 'SHA2' ? 'sha256' : 'shake256')
      .update(Buffer.concat([id, word(number), bigEndian(use, 2), ...parts]))
      .digest()
      .subarray(0, n);
  const derive = (id: Buffer, q: number, use: number, secret: Buffer) =>
    h(id, q, use, Buffer.of(0xff), secret);
  const idOf = (layer: number, tree: bigint) =>
    layer === layers - 1 ? topId : h(topId, layer, 0x6000, bigEndian(tree, 8)).subarray(0, 16);

  const ofLayers = generator(seed, (link, bit, layer) =>
    derive(idOf(layer, 0n), 0, 0x5000 + bit, link),
  );
  const ofLeaves = range(layers).map((layer) =>
    generator(ofLayers.output(layer), (link, bit, i) =>
      derive(idOf(layer, BigInt(i >> height)), i % 2 ** height, 0x3000 + bit, link),
    ),
  );

  /** The randomiser, and then each chain's start. */
  function secrets(layer: number, tree: bigint, q: number) {
    const id = idOf(layer, tree);
    if (chained) {
      const start = ofLeaves[layer].output(Number(tree) * 2 ** height + q);
      const { output } = generator(start, (link, bit, i) =>
        derive(id, q, 0x4000 + 2 * i + bit, link),
      );
      return range(chains + 1).map(output);
    }
    const treeSeed = layer === layers - 1 ? seed : derive(id, 0, 0xfffe, seed);
    return [0xfffd, ...range(chains)].map((use) => derive(id, q, use, treeSeed));
  }

  const walk = (id: Buffer, q: number, starts: Buffer[], steps: number[]) =>
    starts.map((start, i) =>
      range(steps[i]).reduce((value, j) => h(id, q, i, Buffer.of(j), value), start),
    );

  const trees = new Map<string, Buffer[][]>();
  function treeAt(layer: number, tree: bigint) {
    const id = idOf(layer, tree);
    const leafAt = (q: number) => {
      const ends = walk(
        id,
        q,
        secrets(layer, tree, q).slice(1),
        new Array(chains).fill(2 ** w - 1),
      );
      return h(id, 2 ** height + q, 0x8282, h(id, q, 0x8080, ...ends));
    };
    const parent = (left, right, below, j) =>
      h(id, 2 ** (height - below - 1) + j, 0x8383, left, right);
    const key = `${layer} ${tree}`;
    if (!trees.has(key)) trees.set(key, levelsOver(range(2 ** height).map(leafAt), parent));
    return trees.get(key);
  }

  const keyOf = (layer: number, tree: bigint) =>
    Buffer.concat([treeType, otsType, idOf(layer, tree), treeAt(layer, tree).at(-1)[0]]);
  const framing = (count: number) => (kind === 'HSS' ? [word(count)] : []);
  return {
    publicKey: () => Buffer.concat([...framing(layers), keyOf(layers - 1, 0n)]),
    /** The secrets from which a leaf's one-time key derives. `leaf` counts through its layer. */
    secretsOf: (layer: number, leaf: number) => [
      ofLeaves[layer].link(leaf),
      ofLeaves[layer].output(leaf),
    ],
    sign(index: bigint, message: Uint8Array) {
      let [signed, parts] = [message, []];
      for (const layer of range(layers)) {
        const tree = index >> BigInt((layer + 1) * height);
        const q = Number(BigInt.asUintN(height, index >> BigInt(layer * height)));
        const [id, [c, ...starts]] = [idOf(layer, tree), secrets(layer, tree, q)];
        const values = walk(id, q, starts, digitsOf(h(id, q, 0x8181, c, signed), w));
        const path = pathOf(treeAt(layer, tree), q);
        parts = [
          word(q),
          otsType,
          c,
          ...values,
          treeType,
          ...path,
          ...(layer ? [signed] : []),
          ...parts,
        ];
        signed = keyOf(layer, tree);
      }
      return Buffer.concat([...framing(layers - 1), ...parts]);
    },
  };
}
