/** The forms in which `cofferdam cycles` gives its result. */
import type { Call, CallNode, Cost, CyclesResult, Firmware } from '../../emulator/index.js';
import { textTable } from '../table.js';
import { hex, line, missingLines, shown } from './text.js';

const MOST_BUSY = 15;

export function callTree({ cpu, calls }: CyclesResult): string {
  const slow = <T>(cell: T): T[] => (cpu === 'm4' ? [] : [cell]);
  const columns = (cost: Cost): number[] => [
    cost.instructions,
    cost.cycles,
    cost.selfCycles,
    ...slow(cost.cyclesSlowMultiplier),
    cost.stack,
  ];
  const below = (tree: CallNode[], indent: string): (string | number)[][] =>
    tree.flatMap((node) => [
      ['', indent + shown(node.name), node.calls, ...columns(node)],
      ...below(node.tree, `${indent}  `),
    ]);
  const rows = calls.flatMap((call, index) => [
    [index + 1, shown(call.name), 1, ...columns(call)],
    ...below(call.tree, '  '),
  ]);
  const heading = [
    '#',
    'function',
    'calls',
    'instructions',
    'cycles',
    'self',
    ...slow('slow multiplier'),
    'stack bytes',
  ];
  const core = cpu === 'm4' ? 'Cortex-M4' : 'Cortex-M0+';
  const title = `${core}: modelled cycles, zero wait states. Each line includes what it calls, except under "self".`;
  return [title, textTable([heading, ...rows]), ...busiest(calls)].join('\n\n');
}

/** A function can stand in many places in a deep tree, so the dearest call also gets its totals. */
function busiest(calls: Call[]): string[] {
  const dearest = calls.reduce((a, b) => (b.cycles > a.cycles ? b : a));
  if (dearest.tree.every(({ tree }) => tree.length === 0)) return [];
  const rows = [{ ...dearest, calls: 1 }, ...dearest.callees]
    .sort((a, b) => b.selfCycles - a.selfCycles)
    .slice(0, MOST_BUSY)
    .map((each) => [
      shown(each.name),
      each.calls,
      each.selfCycles,
      `${((100 * each.selfCycles) / dearest.cycles).toFixed(1).padStart(5)}%`,
    ]);
  return [
    `Where call ${calls.indexOf(dearest) + 1} spends its cycles:`,
    textTable([['function', 'calls', 'self', ' share'], ...rows]),
  ];
}

/** Each instruction of the dearest call of each function. */
export function annotated({ calls }: CyclesResult, firmware: Firmware): string {
  const text = new Map(
    firmware.instructions.map(({ address, mnemonic, operands }) => [
      address,
      `${mnemonic} ${operands}`,
    ]),
  );
  const dearest = new Map(
    calls
      .toSorted((a, b) => a.cycles - b.cycles || calls.indexOf(b) - calls.indexOf(a))
      .map((call) => [call.name, call]),
  );
  const listings = [...dearest.values()].flatMap((call) => {
    const places = firmware.locate(call.listing.map(({ address }) => address));
    const rows = call.listing.map(({ address, instructions, cycles }, i) => {
      const changed = (field: 'function' | 'source'): boolean =>
        i === 0 || places[i - 1][field] !== places[i][field];
      const name = changed('function') ? shown(places[i].function, 30) : '';
      return [
        name,
        hex(address),
        instructions,
        cycles,
        shown(text.get(address) ?? ''),
        changed('source') ? line(places[i]) : '',
      ];
    });
    const heading = ['function', 'address', 'times', 'cycles', 'instruction', 'source'];
    return [
      `Call ${calls.indexOf(call) + 1}, ${shown(call.name)}, by instruction:`,
      textTable([heading, ...rows]),
      ...missingLines(places),
    ];
  });
  return listings.join('\n\n');
}

export function json(
  { cpu, calls }: CyclesResult,
  more: { tree?: boolean; annotate?: boolean },
): string {
  const fields = [
    ...['cpu', 'calls', 'name', 'instructions', 'cycles', 'stack', 'callees'],
    ...(cpu === 'm4' ? [] : ['cyclesSlowMultiplier']),
    ...(more.tree ? ['selfCycles', 'tree'] : []),
    ...(more.annotate ? ['listing', 'address'] : []),
  ];
  return JSON.stringify({ cpu, calls }, fields, 2);
}

/** One profile for each call, in speedscope's own format. A sample is a chain of callers. */
export function speedscope({ calls }: CyclesResult): string {
  const frames = new Map<string, number>();
  const profiles = calls.map((call, index) => {
    const samples: number[][] = [];
    const weights: number[] = [];
    function visit({ name, selfCycles, tree }: Call | CallNode, callers: number[]): void {
      const frame = frames.get(name) ?? frames.size;
      frames.set(name, frame);
      samples.push([...callers, frame]);
      weights.push(selfCycles);
      for (const callee of tree) visit(callee, [...callers, frame]);
    }
    visit(call, []);
    const name = `Call ${index + 1}, ${call.name}: modelled cycles`;
    return {
      type: 'sampled',
      name,
      unit: 'none',
      startValue: 0,
      endValue: call.cycles,
      samples,
      weights,
    };
  });
  return JSON.stringify({
    $schema: 'https://www.speedscope.app/file-format-schema.json',
    exporter: 'cofferdam',
    shared: { frames: [...frames.keys()].map((name) => ({ name })) },
    profiles,
  });
}
