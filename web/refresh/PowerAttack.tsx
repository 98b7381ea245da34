import type { VNode } from 'preact';
import results from '../../renode/leakage.json';
import { Chart } from '../components/Chart.js';
import { Figure, Section, Stat, Stats } from '../components/page.js';
import { Term } from '../components/Term.js';
import { curvesOf } from './attack-curves.js';

export function AgainstFirmware(): VNode {
  return (
    <Section title="The same, against firmware">
      <p>
        A real attacker does not read bits. It measures power, and uses <Term of="correlation" /> as
        in the first chapter. A pairing multiplies each 32-bit <Term of="limb" /> of a share by
        public numbers. So the attacker guesses a limb, predicts those products, and keeps the guess
        that fits best. More traces average the noise away, but only if the limb is the same in all
        of them.
      </p>
      <PowerAttack />
      <p>
        Refreshing makes more traces useless. It does nothing about a single trace that is clear
        enough, or long enough, to give a share away. The attacker above sees only the start of each
        pairing. Given the products of one whole tag, the same attack forges against the refreshed
        key in 4 of 4 trials at noise 2. That is the leakage which must stay bounded.
      </p>
    </Section>
  );
}

function PowerAttack(): VNode {
  const most = Math.max(...results.rows.map(({ traces }) => traces));
  const longest = results.rows.filter(({ traces }) => traces === most);
  const forgeries = (device: 'fixed' | 'refreshed'): string =>
    `${longest.reduce((sum, row) => sum + row[device].forgeries, 0)} of ${longest.length * results.trials}`;
  return (
    <Figure
      title="A simulated power attack on the Cortex-M4 firmware"
      model={
        <>
          A simulation: the real firmware runs in an emulator, and each result of a multiply leaks
          its number of ones, plus Gaussian noise of this standard deviation. The attacker sees only
          the start of each pairing.
        </>
      }
    >
      <Chart
        title="Limbs recovered against traces"
        x={{ label: 'Traces (tags observed)', domain: [0, most] }}
        y={{ label: 'Limbs recovered (%)', domain: [0, 100] }}
        series={curvesOf(results).map((curve) => ({
          ...curve,
          kind: 'marked',
          colour: curve.name.startsWith('Fixed') ? 'attack' : 'safe',
        }))}
      />
      <Stats>
        <Stat label={`Forgeries after ${most} traces, fixed key`}>{forgeries('fixed')}</Stat>
        <Stat label={`Forgeries after ${most} traces, refreshed`}>{forgeries('refreshed')}</Stat>
      </Stats>
    </Figure>
  );
}
