import type { TraversalRound } from 'cofferdam/inspect';
import { exercise } from '../exercise/Exercise.js';
import { at, type Placing } from '../exercise/question.js';
import { formatBytes, formatNumber, plural } from '../lib/format.js';
import { runOnce } from '../lib/jobs.js';
import { range } from '../lib/range.js';
import type { Costs } from './costs.js';
import { settings } from './settings.js';
import { NODE_BYTES, type Shape, type TraversalKind } from './traversals.js';
import type { Api } from './worker.js';
import StartWorker from './worker.js?worker';

const { seed } = settings;

function costsOf(shape: Shape, ...kinds: TraversalKind[]): Promise<Costs[]> {
  return runOnce<Api, Costs[]>(StartWorker, (api) =>
    Promise.all(kinds.map((kind) => api.costsOf(kind, shape))),
  );
}

function chartCase({ height, k, cuts }: Shape): Placing[] {
  return [at(settings.chartHeight, height), at(settings.chartK, k), at(settings.chartCuts, cuts)];
}

export const PathExercise = exercise('merkle/path', { seed }, ({ pick }) => {
  // An odd multiple of a power of two, so that every answer from 2 to 5 is as likely.
  const step = 2 ** pick(range(1, 4));
  const leaf = pick(range(step, 31, 2 * step));
  const binary = (value: number): string => value.toString(2).padStart(5, '0');
  return {
    text: `In a tree of height 5, the signer moves on from leaf ${leaf - 1} to leaf ${leaf}. How many of the path’s five nodes change?`,
    unit: 'nodes',
    hint: 'Write both numbers in binary.',
    async solve() {
      const rounds = await runOnce<Api, TraversalRound[]>(StartWorker, (api) =>
        api.traceTraversal({ height: 5, traversal: { kind: 'bds', k: 2 } }),
      );
      const arrivals = rounds[leaf].events.filter(
        (event) => event.type === 'move' && event.to?.role === 'path',
      );
      const rights = arrivals.filter(({ node }) => node.index % 2).length;
      return {
        answer: arrivals.length,
        show: [
          at(settings.traversal, 'bds'),
          at(settings.height, 5),
          at(settings.k, 2),
          at(settings.round, leaf),
        ],
        explanation: `The path changes wherever the index’s bits do, and ${binary(leaf - 1)} becomes ${binary(leaf)}. It gains one left node, and ${plural(rights, 'right node')} over leaves that the signer has not reached.`,
      };
    },
  };
});

export const BalancedExercise = exercise('merkle/balanced', { seed }, ({ pick }) => {
  const height = pick([10, 12, 14, 16]);
  const shape = { height, k: pick([2, 4, 6]), cuts: [height / 2] };
  return {
    text: `With H = ${height} and K = ${shape.k}, BDS has ${height - shape.k} treehash instances. How often does the balanced traversal recompute its unluckiest leaf?`,
    unit: 'times',
    hint: 'A leaf that one instance has computed is spared by the instance just below it.',
    async solve() {
      const [bds, balanced] = await costsOf(shape, 'bds', 'balanced');
      return {
        answer: balanced.perLeaf.most,
        show: chartCase(shape),
        explanation: `In BDS, an unlucky leaf is recomputed by all ${bds.perLeaf.most} instances. With spines, no two neighbouring instances compute the same leaf. The total falls from ${formatNumber(bds.total)} to ${formatNumber(balanced.total)}, for ${plural(balanced.peakNodes - bds.peakNodes, 'more node')} of memory.`,
      };
    },
  };
});

export const BandedExercise = exercise('merkle/banded', { seed }, ({ pick }) => {
  const cut = pick(range(4, 8));
  const shape = { height: 2 * cut, k: 2, cuts: [cut] };
  return {
    text: `A tree of height ${shape.height} has ${formatNumber(2 ** (shape.height + 1) - 1)} nodes. With a single cut, at height ${cut}, about how many must the banded traversal hold at once?`,
    unit: 'nodes',
    share: 0.3,
    hint: `Each of the two bands holds the right nodes of one subtree of height ${cut}.`,
    async solve() {
      const [{ peakNodes, perLeaf }] = await costsOf(shape, 'banded');
      return {
        answer: peakNodes,
        show: chartCase(shape),
        explanation: `That is about ${2 ** cut} right nodes for each band, or ${formatBytes(peakNodes * NODE_BYTES)} in all. No leaf needs more than ${plural(perLeaf.most, 'recomputation')}, so a little memory buys a great deal.`,
      };
    },
  };
});
