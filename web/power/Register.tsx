import type { VNode } from 'preact';
import { Chart } from '../components/Chart.js';
import { Controls, Field } from '../components/controls.js';
import { Figure, Stat, Stats } from '../components/page.js';
import { weight } from '../lib/aes.js';
import { range } from '../lib/range.js';
import { settings } from './settings.js';

const counts = range(0, 8).map(
  (ones) => range(0, 255).filter((byte) => weight(byte) === ones).length,
);

export function Register(): VNode {
  const { value } = settings.value;
  const ones = weight(value);
  return (
    <Figure
      title="One byte in a register"
      caption="Press a bit to flip it. The chart sorts all 256 bytes by their weight."
      model="Every bit that is 1 draws the same power. On real chips that is roughly so."
    >
      <div class="register" role="group" aria-label="The register’s bits">
        {range(0, 7)
          .reverse()
          .map((bit) => (
            <button
              key={bit}
              aria-label={`Bit ${bit} is ${(value >> bit) & 1}`}
              aria-pressed={((value >> bit) & 1) === 1}
              onClick={() => (settings.value.value = value ^ (1 << bit))}
            >
              {(value >> bit) & 1}
            </button>
          ))}
      </div>
      <Controls>
        <Field label="Its value" setting={settings.value} />
        <Stats>
          <Stat label="Hamming weight">{ones}</Stat>
          <Stat label="Bytes of that weight">{counts[ones]} of 256</Stat>
        </Stats>
      </Controls>
      <Chart
        title="Bytes by weight"
        height={100}
        x={{ label: 'Hamming weight' }}
        y={{ label: 'Bytes', domain: [0, 100] }}
        series={[
          {
            name: 'Bytes',
            kind: 'bars',
            colour: 'public',
            points: counts.map((count, i) => [i, count]),
          },
        ]}
        rules={[{ label: 'Yours', x: ones }]}
      />
    </Figure>
  );
}
