import type { VNode } from 'preact';
import { Columns, Figure, Stat, Stats } from '../components/page.js';
import { Player } from '../components/Player.js';
import { formatNumber, formatRoughly } from '../lib/format.js';
import { range } from '../lib/range.js';
import { modelled } from './controls.js';
import { cores } from './data.js';
import { loops, meaningOf, type Instruction } from './loops.js';
import { settings } from './settings.js';

/** How many instructions show before and after the current one. */
const CONTEXT = 3;

const cyclesOf = (list: Instruction[]): number => list.reduce((sum, { cycles }) => sum + cycles, 0);

export function InnerLoop(): VNode {
  const last = Math.max(loops.m4.instructions.length, loops.m0plus.instructions.length) - 1;
  const position = Math.min(settings.instruction.value, last);
  return (
    <Figure
      title="MAC611’s inner loop, an instruction at a time"
      caption="This is the machine code of the library’s fast build. Each block is one cycle. Names such as r0 and lr are registers, and square brackets mean the memory at that address. A load takes longer from an address that is not a multiple of four."
      model={modelled}
    >
      <Player
        label="Instruction"
        setting={settings.instruction}
        last={last}
        intervalMs={500}
        caption={`Instruction ${position + 1}`}
      />
      <Columns>
        <Core cpu="m4" position={position} />
        <Core cpu="m0plus" position={position} />
      </Columns>
    </Figure>
  );
}

function Core({ cpu, position }: { cpu: keyof typeof loops; position: number }): VNode {
  const { bytes, instructions } = loops[cpu];
  const { length } = instructions;
  const at = (step: number): Instruction => instructions[step % length];
  const first = Math.max(0, position - CONTEXT);
  return (
    <div class="panel" data-cpu={cpu}>
      <h3>{cores[cpu]}</h3>
      <ol class="machine-code">
        {range(first, first + 2 * CONTEXT).map((step) => (
          <li key={step} aria-current={step === position && 'step'}>
            <code>{at(step).mnemonic}</code>
            <code>{at(step).operands}</code>
            <i style={{ '--cycles': at(step).cycles }} />
            {formatNumber(at(step).cycles)}
          </li>
        ))}
      </ol>
      <p class="meaning" aria-live="polite">
        {meaningOf(at(position))}
      </p>
      <Stats>
        <Stat label="Cycles so far">{formatNumber(cyclesOf(range(0, position).map(at)))}</Stat>
        <Stat label="Bytes hashed">{bytes * Math.floor((position + 1) / length)}</Stat>
        <Stat label="Cycles a byte">{formatRoughly(cyclesOf(instructions) / bytes)}</Stat>
      </Stats>
      <p class="note">
        One pass has {length} instructions, takes {formatNumber(cyclesOf(instructions))} cycles and
        hashes {bytes} bytes.
      </p>
    </div>
  );
}
