import type { VNode } from 'preact';
import { Chart } from '../components/Chart.js';
import { Controls } from '../components/controls.js';
import { Columns, Figure, Verdict } from '../components/page.js';
import { valuesOf } from '../lib/settings.js';
import { tTest, withNoise } from './analysis.js';
import { NoiseSlider, simulated } from './controls.js';
import { aes, maskedAes, type Recording } from './recording.js';
import { settings } from './settings.js';

export const THRESHOLD = 4.5;

export function TTest(): VNode {
  return (
    <Figure
      title="Does it leak?"
      uses={[settings.seed]}
      caption={`Each test has ${aes.fixedKey.length} traces with the fixed key, and ${aes.randomKeys.length} with random keys. Raise the noise, and the leak hides from so few traces: it is still there.`}
      model={simulated}
    >
      <Controls>
        <NoiseSlider />
      </Controls>
      <Columns>
        <Outcome name="Without masks" recording={aes} />
        <Outcome name="With masks" recording={maskedAes} />
      </Columns>
    </Figure>
  );
}

function Outcome({ name, recording }: { name: string; recording: Recording }): VNode {
  const { noise, seed } = valuesOf(settings, 'noise', 'seed');
  const { fixedKey, randomKeys } = recording;
  const measured = withNoise([...fixedKey, ...randomKeys], noise, seed);
  const sizes = tTest(measured.slice(0, fixedKey.length), measured.slice(fixedKey.length)).map(
    Math.abs,
  );
  const over = sizes.filter((t) => t > THRESHOLD).length;
  return (
    <div>
      <h3>{name}</h3>
      <Chart
        title={`t-test, ${name.toLowerCase()}`}
        height={150}
        x={{ label: 'Time, in samples' }}
        y={{ label: 'Size of t', domain: [0, 24] }}
        series={[
          {
            name: 'Size of t',
            kind: 'bars',
            colour: over ? 'attack' : 'safe',
            points: sizes.map((t, at) => [at, t]),
          },
        ]}
        rules={[{ label: String(THRESHOLD), y: THRESHOLD }]}
      />
      <Verdict good={over === 0}>
        {over ? `It leaks, at ${over} of ${sizes.length} samples.` : 'No leak found.'}
      </Verdict>
    </div>
  );
}
