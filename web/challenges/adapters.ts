/**
 * Only data can enter the sandbox. These run inside it, and build the functions and objects that
 * some challenges hand to the student's function, which they are named after.
 */
import { oneTimeChains } from 'cofferdam/inspect';
import { merkle } from 'cofferdam/merkle';
import { Fault } from '../sandbox/protocol.js';
import { MeteredTree } from './metered-tree.js';

export type Solution = (...args: unknown[]) => unknown;

/** `ask` puts a question to the check's oracle, outside the sandbox. */
type Adapter = (run: Solution, args: unknown[], ask: (question: unknown) => unknown) => unknown;

export const adapters: Partial<Record<string, Adapter>> = {
  attack: (run, [message], ask) => run(ask, message),

  forge: (run, _, ask) => run(ask),

  refresh(run, [s1, s2, points]) {
    const left = [...(points as Uint8Array[])];
    const limit = left.length;
    return run(s1, s2, () => {
      if (left.length === 0) throw new Fault(`One refresh may draw at most ${limit} points.`);
      return left.pop();
    });
  },

  async forgeXmss(run, [signatures, message, publicKey]) {
    const key = await merkle.importPublicKey('XMSS-SHA2_10_256', publicKey as Uint8Array);
    return run(signatures, message, await oneTimeChains(key));
  },

  async traverse(run, [height]) {
    const tree = new MeteredTree(height as number);
    await run({
      height,
      budget: tree.budget,
      leaf: tree.leaf.bind(tree),
      parent: tree.parent.bind(tree),
      drop: tree.drop.bind(tree),
      sign: tree.sign.bind(tree),
    });
    return tree.steps;
  },
};
