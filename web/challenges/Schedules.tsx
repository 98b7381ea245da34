import type { VNode } from 'preact';
import { Chart } from '../components/Chart.js';
import { Figure, Table } from '../components/page.js';
import { formatNumber } from '../lib/format.js';
import { range } from '../lib/range.js';
import { names } from '../merkle/traversals.js';
import type { Schedule } from './checking.js';

const nameOf = ({ kind }: Schedule): string => (kind === 'yours' ? 'Yours' : names[kind]);

/** The student's traversal beside the library's. */
export function Schedules({ schedules }: { schedules: Schedule[] }): VNode {
  const row = (heading: string, measure: (schedule: Schedule) => number): string[] => [
    heading,
    ...schedules.map((schedule) => formatNumber(measure(schedule))),
  ];
  const leaves = schedules[0].perLeaf.length;
  return (
    <Figure
      title="Your touches, beside the library’s"
      caption={`A tree of ${leaves} leaves. A touch is any computation of a leaf after the first signature. BDS and balanced have K = 2, and banded has one cut, at height 4.`}
    >
      <Chart
        title="Touches of each leaf"
        x={{ label: 'Leaves, from the least touched to the most' }}
        y={{ label: 'Touches' }}
        series={schedules.map((schedule) => {
          const sorted = schedule.perLeaf.toSorted((a, b) => a - b);
          return {
            name: nameOf(schedule),
            colour: schedule.kind === 'yours' ? 'public' : schedule.kind,
            points: range(0, leaves - 1).map((rank) => [rank + 1, sorted[rank]]),
          };
        })}
      />
      <Table
        label="Costs of the four schedules"
        head={['Cost', ...schedules.map(nameOf)]}
        rows={[
          row('Touches in all', ({ perLeaf }) => perLeaf.reduce((a, b) => a + b)),
          row('Most for one leaf', ({ perLeaf }) => Math.max(...perLeaf)),
          row('Most between two signatures', ({ busiestRound }) => busiestRound),
          row('Most nodes held', ({ peakNodes }) => peakNodes),
        ]}
      />
    </Figure>
  );
}
