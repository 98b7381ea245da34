/**
 * A Merkle tree that counts what a traversal does. It runs once in the sandbox, so that a mistake
 * has a line number, and again in the check, on the recorded steps, where it cannot be tampered with.
 */
import { formatNumber } from '../lib/format.js';
import { Fault } from '../sandbox/protocol.js';
import { show } from '../sandbox/show.js';

/** The three schedules that the student's is compared with all fit in this. */
const NODES_PER_LEVEL = 5;
/** About twice the steps of building the largest tree anew for every signature. */
const MAX_STEPS = 600_000;

interface HeldNode {
  /** Which of the nodes made so far it is. A node that is computed twice is held twice. */
  id: number;
  height: number;
  index: number;
}

type Step = ['leaf' | 'parent' | 'drop' | 'sign', ...number[]];

const nameOf = ({ height, index }: Omit<HeldNode, 'id'>): string =>
  `node ${index} at height ${height}`;

export class MeteredTree {
  readonly budget: number;
  readonly steps: Step[] = [];
  /** How often each leaf has been computed since the first signature. */
  readonly perLeaf: number[];
  /** How many leaves were computed after each signature. */
  readonly perRound: number[] = [];
  peakNodes = 0;
  readonly #held = new Map<unknown, HeldNode>();

  constructor(readonly height: number) {
    this.budget = NODES_PER_LEVEL * height;
    this.perLeaf = Array<number>(2 ** height).fill(0);
  }

  /** Takes steps that came from the sandbox, and so may be anything. */
  replay(steps: unknown): void {
    for (const step of Array.isArray(steps) ? (steps as unknown[]) : [undefined]) {
      const [name, ...numbers] = Array.isArray(step) ? (step.slice(0, 32) as unknown[]) : [];
      const nodes = numbers.map((id) => ({ id }));
      if (name === 'leaf') this.leaf(numbers[0]);
      else if (name === 'parent') this.parent(nodes[0], nodes[1]);
      else if (name === 'drop') this.drop(nodes[0]);
      else if (name === 'sign') this.sign(nodes);
      else throw new Fault('The record of your steps is damaged.');
    }
  }

  leaf(index: unknown): HeldNode {
    const { length } = this.perLeaf;
    if (typeof index !== 'number' || !Number.isInteger(index) || index < 0 || index >= length)
      throw new Fault(`The leaves run from 0 to ${length - 1}, but you asked for ${show(index)}.`);
    if (this.perRound.length > 0) {
      this.perLeaf[index]++;
      this.perRound[this.perRound.length - 1]++;
    }
    return this.#make(0, index, ['leaf', index]);
  }

  parent(leftNode: unknown, rightNode: unknown): HeldNode {
    const [left, right] = [this.#find(leftNode), this.#find(rightNode)];
    if (left.height !== right.height || left.index % 2 || right.index !== left.index + 1) {
      throw new Fault(
        `A parent needs a left child and then its sibling, but you gave ${nameOf(left)} and ${nameOf(right)}.`,
      );
    }
    return this.#make(left.height + 1, left.index / 2, ['parent', left.id, right.id]);
  }

  drop(node: unknown): void {
    const { id } = this.#find(node);
    this.#record(['drop', id]);
    this.#held.delete(id);
  }

  sign(path: unknown): void {
    const leaf = this.perRound.length;
    if (leaf === this.perLeaf.length) throw new Fault(`All ${leaf} leaves have signed already.`);
    if (!Array.isArray(path) || path.length !== this.height)
      throw new Fault(`A path is an array of ${this.height} nodes, but you gave ${show(path, 0)}.`);
    const ids = Array.from(path, (node: unknown, height) => {
      const given = this.#find(node);
      const index = (leaf >> height) ^ 1;
      if (given.height === height && given.index === index) return given.id;
      throw new Fault(
        `The path of leaf ${leaf} needs ${nameOf({ height, index })}, but has ${nameOf(given)}.`,
      );
    });
    this.#record(['sign', ...ids]);
    this.perRound.push(0);
  }

  #find(node: unknown): HeldNode {
    const held = this.#held.get((Object(node) as Partial<HeldNode>).id);
    if (held) return held;
    throw new Fault(`Expected a node that you hold and have not dropped, but found ${show(node)}.`);
  }

  #make(height: number, index: number, step: Step): HeldNode {
    if (this.#held.size === this.budget) {
      throw new Fault(
        `You hold ${this.budget} nodes, which is the whole budget at height ${this.height}. Drop those that you no longer need.`,
      );
    }
    const node = Object.freeze({ id: this.steps.length, height, index });
    this.#record(step);
    this.#held.set(node.id, node);
    this.peakNodes = Math.max(this.peakNodes, this.#held.size);
    return node;
  }

  #record(step: Step): void {
    if (this.steps.length === MAX_STEPS)
      throw new Fault(`Your schedule was stopped after ${formatNumber(MAX_STEPS)} steps.`);
    this.steps.push(step);
  }
}
