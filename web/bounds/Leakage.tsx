import { bounds, curves, type LeakageBound } from 'cofferdam/bounds';
import type { VNode } from 'preact';
import { Chart, type Series } from '../components/Chart.js';
import { Choice, Controls, Slider } from '../components/controls.js';
import { Figure, FinePrint, Power, Table, Verdict } from '../components/page.js';
import { plural } from '../lib/format.js';
import { range } from '../lib/range.js';
import { RiskSlider } from './controls.js';
import { SmallPrint } from './Printed.js';
import { settings } from './settings.js';

const schemes: { name: string; bound: LeakageBound; printed?: boolean }[] = [
  { name: bounds.pairingMac.name, bound: bounds.pairingMac },
  { name: bounds.kem.name, bound: bounds.kem },
  { name: 'Pairing MAC, as printed', bound: bounds.pairingMac, printed: true },
  { name: bounds.kemKiltzPietrzak.name, bound: bounds.kemKiltzPietrzak },
];

/** The first two are the bounds to go by. The others are fine print. */
const IN_USE = 2;
const head = ['Bound', 'Most leakage within the risk'];

export function Leakage(): VNode {
  const usage = { curve: settings.curve.value, queries: settings.calls.value };
  const { log2Order, securityBits, note } = curves[usage.curve];
  const log2Risk = Math.log2(settings.risk.value);
  const series = schemes.slice(0, IN_USE).map(({ name, bound, printed }): Series => ({
    name,
    points: range(0, Math.ceil(log2Order / 2)).map((leakedBits) => [
      leakedBits,
      bound.log2Advantage({ ...usage, leakedBits, printed }),
    ]),
  }));
  const rows = schemes.map(({ name, bound, printed }) => {
    const safe = bound.log2Advantage({ ...usage, leakedBits: 0, printed }) <= log2Risk;
    const bits = bound.maxLeakedBits({ ...usage, log2Risk, printed });
    return [
      name,
      safe ? plural(bits, 'bit') : <Verdict good={false}>Too risky even with no leakage</Verdict>,
    ];
  });
  return (
    <Figure
      title="What each leaked bit costs"
      caption={
        <>
          The best known attack on {usage.curve} takes about <Power of={securityBits} /> steps, so
          its real level is {securityBits} bits. The proofs treat the curve as ideal and cannot see
          that attack, so do not believe a bound where it falls below that level.
        </>
      }
    >
      <Controls>
        <Choice label="Curve" setting={settings.curve} />
        <Slider
          label="Calls, q"
          setting={settings.calls}
          hint="The attacker’s own operations on the curve count too"
          log
        />
        <RiskSlider />
      </Controls>
      <Chart
        title="Leakage bounds"
        x={{ label: 'Bits leaked by each half of a call, L' }}
        y={{ label: 'Advantage, at most', scale: 'log2' }}
        series={series}
        rules={[
          { label: 'Acceptable risk', y: log2Risk },
          { label: `Real level: ${securityBits} bits`, y: -securityBits },
        ]}
      />
      <Table label="Leakage allowed" head={head} rows={rows.slice(0, IN_USE)} />
      <FinePrint title="Other bounds, formulas and assumptions">
        <p>
          The pairing MAC’s paper prints a table that allows far more leakage than its own theorem
          does. The KEM has an older proof too, by Kiltz and Pietrzak, in which a leak is at most L
          bits long.
        </p>
        <p>
          On {usage.curve}: {note}
        </p>
        <Table label="Leakage allowed by other bounds" head={head} rows={rows.slice(IN_USE)} />
        {[bounds.pairingMac, bounds.kem, bounds.kemKiltzPietrzak].map((bound) => (
          <FinePrint key={bound.name} title={bound.name}>
            <SmallPrint bound={bound} />
          </FinePrint>
        ))}
      </FinePrint>
    </Figure>
  );
}
