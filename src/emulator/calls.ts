import { free, plus, type Price, type Pricer, type Trace } from './model/price.js';
import type { Program } from './model/program.js';

/** What probe/Profile.cs reports. */
interface Profile extends Trace {
  function: number;
  calls: number;
  stack: number;
  callees: Profile[];
}

export interface RecordedCall {
  profile: Profile;
  recorded: { name: string; value: unknown }[];
}

/** What a function cost, from its first instruction to its return, including all that it calls. */
export interface Cost extends Price {
  name: string;
  /**
   * The cycles of the function's own instructions, leaving out those of the functions that it
   * calls. With `runImages`, it is counted only if the job sets `callees`.
   */
  selfCycles: number;
  /** The most stack that it used, in bytes below the stack pointer that it started with. */
  stack: number;
}

/**
 * A node of a call tree. It adds up all the calls of one function that came through the same chain
 * of callers.
 */
export interface CallNode extends Cost {
  /** The address of the function's first instruction. */
  address: number;
  calls: number;
  /** The functions that it called, the most costly first. */
  tree: CallNode[];
}

/**
 * What one instruction cost over all the times that it ran. `instructions` is that number of times.
 */
export interface PricedInstruction extends Price {
  address: number;
}

/**
 * One call of a measured function. With `runImages`, its three lists are empty unless the job sets
 * `callees`.
 */
export interface Call extends Cost {
  /** Each function that ran during this call, with its costs added up, the most costly first. */
  callees: (Cost & { calls: number })[];
  /**
   * The functions that it called, the most costly first, each with those that it called in turn.
   */
  tree: CallNode[];
  /** Each instruction that ran, in the order of their addresses. */
  listing: PricedInstruction[];
  /**
   * Sorted, so calls that took each branch equally often have equal lists.
   * @internal
   */
  stretches: Trace['stretches'];
  /** @internal What the job's recorders returned, by class name. */
  recorded: Record<string, unknown>;
}

export function priceCall(
  call: RecordedCall,
  program: Program,
  pricer: Pricer,
  detailed: boolean,
): Call {
  const profiles: Profile[] = [];
  function visit(profile: Profile): CallNode {
    profiles.push(profile);
    const self = pricer.price(profile);
    const tree = profile.callees.map(visit).sort(dearestFirst);
    const total = tree.reduce<Price>((sum, callee) => plus(sum, callee), self);
    const { stack, calls } = profile;
    const name = program.functions.get(profile.function) ?? '';
    return {
      name,
      address: profile.function,
      ...total,
      selfCycles: self.cycles,
      stack,
      calls,
      tree,
    };
  }
  const { name, selfCycles, stack, tree, ...price } = visit(call.profile);
  return {
    ...{ name, ...plus(free, price), selfCycles, stack, tree },
    callees: totals(tree),
    listing: detailed ? listing(profiles, pricer) : [],
    stretches: profiles
      .flatMap(({ stretches }) => stretches)
      .sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2]),
    recorded: Object.fromEntries(call.recorded.map(({ name, value }) => [name, value])),
  };
}

const dearestFirst = (a: Price, b: Price): number => b.cycles - a.cycles;

function totals(tree: CallNode[]): Call['callees'] {
  const byAddress = new Map<number, Call['callees'][number]>();
  function add(node: CallNode, callers: number[]): void {
    for (const callee of node.tree) add(callee, [...callers, node.address]);
    const total = byAddress.get(node.address) ?? { ...free, selfCycles: 0, calls: 0, stack: 0 };
    byAddress.set(node.address, {
      name: node.name,
      // A recursive call is already part of the outer one.
      ...plus(total, node, callers.includes(node.address) ? 0 : 1),
      selfCycles: total.selfCycles + node.selfCycles,
      calls: total.calls + node.calls,
      stack: Math.max(total.stack, node.stack),
    });
  }
  for (const node of tree) add(node, []);
  return [...byAddress.values()].sort(dearestFirst);
}

function listing(profiles: Profile[], pricer: Pricer): PricedInstruction[] {
  const prices = new Map<number, Price>();
  for (const profile of profiles) {
    pricer.itemise(profile, (address, price) =>
      prices.set(address, plus(prices.get(address) ?? free, price)),
    );
  }
  return [...prices].sort(([a], [b]) => a - b).map(([address, price]) => ({ address, ...price }));
}
