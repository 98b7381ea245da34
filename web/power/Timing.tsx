import type { VNode } from 'preact';
import { Chart } from '../components/Chart.js';
import { Controls, Slider } from '../components/controls.js';
import { Figure, Narration } from '../components/page.js';
import { plural } from '../lib/format.js';
import { comparisons } from './recording.js';
import { settings } from './settings.js';

export function Timing(): VNode {
  const right = settings.right.value;
  const { earlyExit, constantTime } = comparisons;
  return (
    <Figure
      title="Two ways to refuse a tag of 8 bytes"
      model="Both comparisons ran on an emulated Cortex-M4. The cycles are worked out from the instructions that ran."
    >
      <Controls>
        <Slider label="Leading bytes that are right" setting={settings.right} />
      </Controls>
      <Chart
        title="Time to refuse a tag"
        height={190}
        x={{ label: 'Leading bytes that are right' }}
        y={{ label: 'Cycles', domain: [0, 1.35 * constantTime[0]] }}
        series={[
          {
            name: 'Stops at the first wrong byte',
            kind: 'marked',
            colour: 'attack',
            points: earlyExit.map((cycles, i) => [i, cycles]),
          },
          {
            name: 'Constant time',
            kind: 'marked',
            colour: 'safe',
            points: constantTime.map((cycles, i) => [i, cycles]),
          },
        ]}
        rules={[{ label: 'Your guess', x: right }]}
      />
      <Narration>
        Both say no. But the first does so after {earlyExit[right]} cycles, which tells the attacker
        that it has {plural(right, 'byte')} right. The second takes {constantTime[right]}, as it
        does for every guess.
      </Narration>
    </Figure>
  );
}
