import { simulateTraversal, type Traversal } from 'cofferdam/merkle';
import { Fault } from '../../sandbox/protocol.js';
import type { Student } from '../../sandbox/student.js';
import { secretBelow, type Check, type Schedule } from '../checking.js';
import { MeteredTree } from '../metered-tree.js';

/** The height of the last tree, on which the schedules are compared. */
const HEIGHT = 8;
const rivals: Traversal[] = [
  { kind: 'bds', k: 2 },
  { kind: 'balanced', k: 2 },
  { kind: 'banded', cuts: [4] },
];

async function walk(student: Student, height: number): Promise<Schedule> {
  const tree = new MeteredTree(height);
  tree.replay(await student.call([height]));
  const { perLeaf, perRound, peakNodes } = tree;
  if (perRound.length < perLeaf.length) {
    throw new Fault(
      `In a tree of height ${height}, you gave paths to ${perRound.length} of the ${perLeaf.length} leaves.`,
    );
  }
  return { kind: 'yours', perLeaf, busiestRound: Math.max(...perRound), peakNodes };
}

/**
 * The library's counts leave out the even leaf that joins the path after it has signed. The
 * student's include it, so it is added here.
 */
async function rival(traversal: Traversal): Promise<Schedule> {
  const { perLeaf, perRound, peakNodes } = await simulateTraversal({ height: HEIGHT, traversal });
  const withEven = (counts: Uint8Array): number[] =>
    Array.from(counts, (count, leaf) => count + 1 - (leaf % 2));
  const busiestRound = Math.max(...withEven(perRound));
  return { kind: traversal.kind, perLeaf: withEven(perLeaf), busiestRound, peakNodes };
}

export const check: Check = async (student) => {
  const heights = [4 + secretBelow(2), 6 + secretBelow(2)];
  for (const height of heights) await walk(student, height);
  const yours = await walk(student, HEIGHT);
  return {
    message: `Every path was right in trees of height ${heights.join(', ')} and ${HEIGHT}, within the budget. In the last, you computed at most ${yours.busiestRound} leaves between two signatures.`,
    schedules: [yours, ...(await Promise.all(rivals.map(rival)))],
  };
};
