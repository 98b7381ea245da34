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

/** A function's cost, from its first instruction to its return, with all that it calls. */
export interface Cost extends Price {
  name: string;
  /** The most bytes below the stack pointer that it was entered with. */
  stack: number;
}

/** One call of a watched function. */
export interface Call extends Cost {
  /** With the job's `callees`: the totals of each function that ran under it, dearest first. */
  callees: (Cost & { calls: number })[];
  /** Sorted, so calls that took each branch equally often have equal lists. */
  stretches: Trace['stretches'];
  /** What the job's recorders returned, by class name. */
  recorded: Record<string, unknown>;
}

export function priceCall(call: RecordedCall, program: Program, pricer: Pricer): Call {
  const callees = new Map<number, Call['callees'][number]>();
  const stretches: Trace['stretches'][] = [];
  const nameOf = (profile: Profile): string => program.functions.get(profile.function) ?? '';

  function visit(profile: Profile, callers: number[]): Price {
    stretches.push(profile.stretches);
    const price = profile.callees.reduce(
      (sum, callee) => plus(sum, visit(callee, [...callers, profile.function])),
      pricer.price(profile),
    );
    if (callers.length === 0) return price;
    const total = callees.get(profile.function) ?? { ...free, calls: 0, stack: 0 };
    // A recursive call is already part of the outer one.
    const repeated = callers.includes(profile.function, 1);
    callees.set(profile.function, {
      name: nameOf(profile),
      ...plus(total, price, repeated ? 0 : 1),
      calls: total.calls + profile.calls,
      stack: Math.max(total.stack, profile.stack),
    });
    return price;
  }

  return {
    name: nameOf(call.profile),
    ...visit(call.profile, []),
    stack: call.profile.stack,
    callees: [...callees.values()].sort((a, b) => b.cycles - a.cycles),
    stretches: stretches.flat().sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2]),
    recorded: Object.fromEntries(call.recorded.map(({ name, value }) => [name, value])),
  };
}
