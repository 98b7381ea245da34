import { simulateTraversal, type MerkleParams, type Traversal } from '../../src/merkle/index.js';
import { defaultTraversal } from '../../src/merkle/keygen-options.js';
import { merkleModule } from '../../src/merkle/module.js';
import { toScheme, treeHeight } from '../../src/merkle/params.js';
import { headerFor, stateLength } from '../../src/merkle/state.js';
import { markdownTable } from '../lib/manual.js';

const core = await merkleModule();
const count = (value: number): string => value.toLocaleString('en');
const largest = (values: Uint8Array): string => count(values.reduce((a, b) => Math.max(a, b)));

function nameOf(traversal: Traversal): string {
  if (traversal.kind !== 'banded') return `\`${traversal.kind}\`, K = ${traversal.k}`;
  return `\`banded\`, cuts [${traversal.cuts.join(', ')}]`;
}

function sizesOf(params: MerkleParams, chosen?: Traversal): { signature: number; state: number } {
  const scheme = toScheme(params);
  const traversal = chosen ?? defaultTraversal(core, scheme, 'chained');
  const header = headerFor({ scheme, derivation: 'chained', traversal });
  const signature = core.borrow([core.exports.signer_size(), header], (signer, address) => {
    core.exports.read_header(signer, address);
    return core.exports.signature_size(core.exports.signer_key(signer));
  });
  return { signature, state: stateLength(core, header) };
}

function xmssSizes(): Promise<string> {
  const shapes = '10 16 20 20/2 20/4 40/2 40/4 40/8 60/3 60/6 60/12'.split(' ');
  const rows = shapes.map((shape) => {
    const [wide, narrow] = [256, 192].map(
      (bits) => `XMSS${shape.includes('/') ? 'MT' : ''}-SHA2_${shape}_${bits}` as MerkleParams,
    );
    const scheme = toScheme(wide);
    const both = (size: 'signature' | 'state'): string =>
      [wide, narrow].map((params) => count(sizesOf(params)[size])).join(' / ');
    return [
      `\`${shape}\``,
      `2^${scheme.height}`,
      count(scheme.layers * 2 ** treeHeight(scheme)),
      both('signature'),
      both('state'),
      nameOf(defaultTraversal(core, scheme, 'chained')),
    ];
  });
  const heading = ['Signatures', 'Leaves to generate', 'Signature', 'State', 'Default at 256'];
  return markdownTable([['Shape', ...heading], ...rows]);
}

function hssSizes(): Promise<string> {
  const bits = [2, 4, 8];
  const rows = [[10], [15], [20], [10, 10], [15, 15], [10, 10, 10, 10]].map((heights) => {
    const sizes = (w: number): ReturnType<typeof sizesOf> =>
      sizesOf(`HSS-SHA2_256${`_H${heights[0]}_W${w}`.repeat(heights.length)}` as MerkleParams);
    return [
      heights.join(' + '),
      `2^${heights[0] * heights.length}`,
      count(heights.length * 2 ** heights[0]),
      ...bits.map((w) => count(sizes(w).signature)),
      count(sizes(4).state),
    ];
  });
  const signatures = bits.map((w) => `Signature, W${w}`);
  return markdownTable([
    ['Heights', 'Signatures', 'Leaves to generate', ...signatures, 'State, W4'],
    ...rows,
  ]);
}

function mssSizes(): Promise<string> {
  const bits = [1, 2, 4, 8];
  const rows = (['mjh-256', 'mjh-160'] as const).map((hash) => [
    `\`${hash}\``,
    ...bits.map((winternitzBits) => count(sizesOf({ hash, height: 16, winternitzBits }).signature)),
  ]);
  return markdownTable([['Signature at height 16', ...bits.map((w) => `w = ${w}`)], ...rows]);
}

async function touches(): Promise<string> {
  const traversals: Traversal[] = [
    ...[2, 4].flatMap((k) => (['bds', 'balanced'] as const).map((kind) => ({ kind, k }))),
    ...[[4, 8, 12], [5, 10], [8], []].map((cuts) => ({ kind: 'banded' as const, cuts })),
  ];
  const rows = traversals.map(async (traversal) => {
    const counts = await simulateTraversal({ height: 16, traversal });
    return [
      nameOf(traversal),
      count(counts.total),
      ...[counts.perLeaf, counts.perSeed, counts.perRound].map(largest),
      count(counts.peakNodes),
      count(sizesOf('XMSS-SHA2_16_256', traversal).state),
    ];
  });
  const most = ['Most for one leaf', 'Most for one link', 'Most in one signature'];
  return markdownTable([
    ['Traversal', 'Recomputations', ...most, 'Nodes', 'State'],
    ...(await Promise.all(rows)),
  ]);
}

export default async function sections(): Promise<Record<string, string>> {
  return {
    'merkle-hss-sizes': await hssSizes(),
    'merkle-xmss-sizes': await xmssSizes(),
    'merkle-mss-sizes': await mssSizes(),
    'merkle-touches': await touches(),
  };
}
