import type { VNode } from 'preact';
import results from '../../renode/leakage.json';
import { Chart } from '../components/Chart.js';
import { Figure, Stat, Stats } from '../components/page.js';
import { curvesOf } from './attack-curves.js';

export function PowerAttack(): VNode {
  const most = Math.max(...results.rows.map(({ traces }) => traces));
  const longest = results.rows.filter(({ traces }) => traces === most);
  const forgeries = (device: 'fixed' | 'refreshed'): string =>
    `${longest.reduce((sum, row) => sum + row[device].forgeries, 0)} of ${longest.length * results.trials}`;
  return (
    <Figure
      title="A simulated power attack on the Cortex-M4 firmware"
      model={
        <>
          A simulation, recorded by <code>npm run leakage</code>: the real firmware runs in an
          emulator, and each result of a multiply leaks its number of ones, plus Gaussian noise of
          this standard deviation. The attacker sees only the start of each pairing.
        </>
      }
    >
      <Chart
        title="Limbs recovered against traces"
        x={{ label: 'Traces (tags observed)', domain: [0, most] }}
        y={{ label: 'Limbs recovered (%)', domain: [0, 100] }}
        series={curvesOf(results).map((curve) => ({ ...curve, kind: 'marked' }))}
      />
      <Stats>
        <Stat label={`Forgeries after ${most} traces, fixed key`}>{forgeries('fixed')}</Stat>
        <Stat label={`Forgeries after ${most} traces, refreshed`}>{forgeries('refreshed')}</Stat>
      </Stats>
    </Figure>
  );
}
