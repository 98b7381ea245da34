import { bounds } from 'cofferdam/bounds';
import type { VNode } from 'preact';
import { Chart, type Series } from '../components/Chart.js';
import { Tex } from '../components/formula.js';
import { Figure, Table } from '../components/page.js';
import { range } from '../lib/range.js';
import { oddsAxis, queriesAxis } from './macs.js';

const hash = { log2Epsilon: -50, bits: 64 };

const { wmac, wegmanCarter, hashThenPrf, wegmanCarterShoup, ewcdm } = bounds;
const tags = [
  [wmac, String.raw`F(H(m) \parallel N)`],
  [wegmanCarter, String.raw`H(m) \oplus F(N)`],
  [hashThenPrf, 'F(H(m))'],
  [wegmanCarterShoup, String.raw`H(m) \oplus E(N)`],
  [ewcdm, String.raw`E'(H(m) \oplus E(N) \oplus N)`],
] as const;

export function Constructions(): VNode {
  const series = [wmac, hashThenPrf, wegmanCarterShoup, ewcdm].map((bound): Series => ({
    name: bound === wmac ? 'WMAC, Wegman-Carter' : bound.name,
    colour: bound === wmac ? 'mac611' : 'plain',
    points: range(0, 64).map((power) => [
      power,
      bound.log2Advantage({ ...hash, queries: 2 ** power }),
    ]),
  }));
  return (
    <Figure
      title="One hash, made into a MAC in five ways"
      caption="All use a 64-bit tag and a hash as good as MAC611’s, with ε = 2⁻⁵⁰. MAC611 is a WMAC, whose curve is also Wegman-Carter’s. EWCDM’s formula assumes a better hash than this, so do not trust it below ε."
    >
      <Chart
        title="Constructions"
        x={queriesAxis}
        y={{ ...oddsAxis(), domain: [-64, 0] }}
        series={series}
        height={220}
      />
      <Table
        label="Constructions"
        head={['Construction', 'Tag']}
        rows={tags.map(([{ name }, tag]) => [name, <Tex key={name} of={tag} />])}
      />
    </Figure>
  );
}
