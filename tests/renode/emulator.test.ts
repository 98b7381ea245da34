import { beforeAll, describe, expect, test } from 'vitest';
import { cpus, tryImages } from 'cofferdam/emulator';
import { buildImages } from '../../scripts/lib/images.js';
import { input } from '../../renode/measure/bytes.js';

/** In the order of the cases in tests/images/probe/cases.c. */
const functions = [
  ...['count_down', 'load_word', 'large_frame', 'tail_caller', 'wide_addition', 'recurse'],
  ...['look_up', 'hang', 'spin', 'doze', 'wait_for_clock', 'trap', 'jump', 'load_word'],
];
const calling = (choice: number | string, argument = 0, options = {}) => {
  const number = typeof choice === 'number' ? choice : functions.indexOf(choice);
  const watch = functions.slice(number, number + 1);
  return { input: input(number, argument), watch, callees: true, ...options };
};
const hashed = { recorders: ['AddressHash'] };

const onBothCores = {
  loop: calling('count_down', 10),
  longLoop: calling('count_down', 500_000),
  aligned: calling('load_word', 0),
  halfAligned: calling('load_word', 2),
  odd: calling('load_word', 1),
  largeFrame: calling('large_frame'),
  wide: calling('wide_addition'),
  overflow: calling('recurse', 1000),
  trap: calling('trap'),
};
const onM4 = {
  tailCall: calling('tail_caller'),
  recursion: calling('recurse', 3),
  lookUp: calling('look_up', 1, hashed),
  sameLookUp: calling('look_up', 1, hashed),
  otherLookUp: calling('look_up', 2, hashed),
  hang: calling('hang'),
  spin: calling('spin'),
  endless: calling('count_down', 0, { instructionLimit: 1e6 }),
  doze: calling('doze'),
  polling: calling('wait_for_clock'),
  jumpToNothing: calling('jump', 0x3000_0001),
  jumpToRam: calling('jump', 0x2000_1001),
  wildPointer: calling(13, 0x3000_0000),
  shortInput: calling(14),
  status: calling(15, 7),
};

const outcomes = { m4: {}, m0plus: {} };

beforeAll(async () => {
  const cases = cpus.flatMap((cpu) => {
    const [elf] = buildImages(cpu, ['probe_cases']);
    const jobs = Object.entries({ ...onBothCores, ...(cpu === 'm4' && onM4) });
    return jobs.map(([name, job]) => ({ name, job: { ...job, cpu, elf } }));
  });
  for await (const outcome of tryImages(cases.map(({ job }) => job))) {
    const { name, job } = cases.shift();
    outcomes[job.cpu][name] = outcome;
  }
});

function call(cpu: string, name: string) {
  if (outcomes[cpu][name] instanceof Error) throw outcomes[cpu][name];
  return outcomes[cpu][name].calls[0];
}

describe('prices', () => {
  // MOVS, n times ADDS and SUBS, n - 1 taken BNEs at 2 and a last at 1, then BX at 3 or 2.
  test.each([
    ['m4', 'loop', 10, 3],
    ['m0plus', 'loop', 10, 2],
    // These span many of the emulator's time slices.
    ['m4', 'longLoop', 500_000, 3],
    ['m0plus', 'longLoop', 500_000, 2],
  ])('%s: %s', (cpu, name, n, bx) => {
    expect(call(cpu, name)).toMatchObject({
      instructions: 3 * n + 2,
      cycles: 4 * n + bx,
      stack: 0,
    });
  });

  test('a misaligned word costs the M4 one or two cycles more', () => {
    const [aligned, half, odd] = ['aligned', 'halfAligned', 'odd'].map((name) => call('m4', name));
    expect([half.cycles - aligned.cycles, odd.cycles - aligned.cycles]).toEqual([1, 2]);
  });

  test.each(cpus)('%s: a frame that opens and closes without a branch counts', (cpu) => {
    expect(call(cpu, 'largeFrame').stack).toBe(1032);
  });

  test('a tail call is a callee', () => {
    expect(call('m4', 'tailCall')).toMatchObject({
      instructions: 13,
      callees: [{ name: 'count_down', calls: 1, instructions: 11 }],
    });
  });

  test('recursive calls nest, and are not counted twice', () => {
    const { calls, output } = outcomes.m4['recursion'];
    expect(output.readUInt32LE()).toBe(6);
    expect(calls).toHaveLength(4);
    expect(calls[0].callees).toMatchObject([{ calls: 3, cycles: calls[1].cycles }]);
    expect(calls[0].stack - calls[1].stack).toBe(64);
  });

  test('the address hash tells table entries apart where the path cannot', () => {
    const [one, same, other] = ['lookUp', 'sameLookUp', 'otherLookUp'].map((n) => call('m4', n));
    expect(other.stretches).toEqual(one.stretches);
    expect(same.recorded).toEqual(one.recorded);
    expect(other.recorded).not.toEqual(one.recorded);
  });
});

test.each([
  ['m0plus', 'halfAligned', /"ldr r0, \[r0, #0\]" at \w+ in load_word made a misaligned access/],
  ['m0plus', 'odd', /misaligned access, on which a Cortex-M0\+ faults/],
  ['m0plus', 'wide', /in wide_addition is an ARMv7-M instruction/],
  ['m4', 'overflow', /stack overflowed at \w+ in recurse/],
  ['m0plus', 'overflow', /stack overflowed at \w+ in recurse/],
  ['m4', 'trap', /faulted on an undefined instruction, near \w+ in trap/],
  ['m0plus', 'trap', /faulted on an undefined instruction, near \w+ in trap/],
  ['m4', 'hang', /hang never returns/],
  ['m4', 'doze', /doze never returns/],
  ['m4', 'spin', /spin never returns/],
  ['m4', 'endless', /count_down had not returned at the limit of 1,000,000 instructions/],
  ['m4', 'polling', /polls 0x40023800 near \w+ in wait_for_clock/],
  ['m4', 'jumpToNothing', /jump to 0x30000000, where the image has no code, from \w+ in jump/],
  ['m4', 'jumpToRam', /jump to 0x20001000/],
  ['m4', 'wildPointer', /access to 0x30000000, where there is no memory, near \w+ in load_word/],
  ['m4', 'shortInput', /read past its 8 bytes of input/],
  ['m4', 'status', /ended with status 7/],
])('%s: %s ends with its cause', (cpu, name, message) => {
  expect(outcomes[cpu][name].message).toMatch(message);
});
