import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Chart } from '../components/Chart.js';
import { save } from '../components/chart/download.js';
import { Action, Controls, SeedField } from '../components/controls.js';
import { Hex } from '../components/Hex.js';
import { Figure } from '../components/page.js';
import { Player } from '../components/Player.js';
import { valuesOf } from '../lib/settings.js';
import { sampleOf, withNoise } from './analysis.js';
import { NoiseSlider, simulated } from './controls.js';
import { toNpy } from './npy.js';
import { aes } from './recording.js';
import { settings } from './settings.js';

/** Every unmasked trace, with the noise that the reader has set. */
export function useMeasured(): Float32Array[] {
  const { noise, seed } = valuesOf(settings, 'noise', 'seed');
  return useMemo(() => withNoise(aes.traces, noise, seed), [noise, seed]);
}

export function Viewer(): VNode {
  const measured = useMeasured();
  const noise = settings.noise.value;
  const shown = settings.trace.value;
  return (
    <Figure
      title="A trace of AES"
      caption="The pattern repeats 16 times, once for each byte. Take the noise to 0 and step through the traces: some samples follow the input, and others, such as the loop’s counter, never change."
      model={simulated}
    >
      <Player label="Trace" setting={settings.trace} last={measured.length - 1} intervalMs={500} />
      <dl class="values">
        <dt>The input, which the attacker knows</dt>
        <dd class="public">
          <Hex bytes={aes.inputs[shown]} />
        </dd>
      </dl>
      <Chart
        title="One trace"
        height={190}
        x={{ label: 'Time, in samples' }}
        y={{ label: 'Power', domain: [-1 - 2 * noise, 12 + 2 * noise] }}
        series={[
          {
            name: 'Without noise',
            fine: true,
            points: Array.from(aes.traces[shown], (power, at) => [at, power]),
          },
          {
            name: 'Measured',
            colour: 'public',
            points: Array.from(measured[shown], (power, at) => [at, power]),
          },
        ]}
        rules={[{ label: 'S-box output for byte 0', x: sampleOf(0) }]}
      />
      <Controls>
        <NoiseSlider />
        <SeedField setting={settings.seed} />
      </Controls>
      <Controls>
        <Action onClick={() => save('traces', 'npy', toNpy(measured))}>Download traces.npy</Action>
        <Action onClick={() => save('inputs', 'npy', toNpy(aes.inputs))}>
          Download inputs.npy
        </Action>
        <span class="note">
          All {measured.length} traces with this noise, a row for each, for Python’s NumPy.
        </span>
      </Controls>
    </Figure>
  );
}
