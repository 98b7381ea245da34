import type { VNode } from 'preact';
import { Chart } from '../components/Chart.js';
import { Controls } from '../components/controls.js';
import { JobStatus } from '../components/JobStatus.js';
import { Figure, FinePrint, Table } from '../components/page.js';
import { formatBytes, formatNumber } from '../lib/format.js';
import { useLiveJob, type Job } from '../lib/jobs.js';
import { range } from '../lib/range.js';
import type { Costs } from './costs.js';
import { chartShape, ShapeControls, shapeOf } from './shape.js';
import { kinds, names, NODE_BYTES, type Shape } from './traversals.js';
import type { Api } from './worker.js';
import StartWorker from './worker.js?worker';

export interface Compared {
  shape: Shape;
  costs: Costs[];
}

/** The three traversals' costs, which the template attack's figure shares. */
export function useComparison(): Job<Api, Compared> {
  const shape = shapeOf(chartShape);
  return useLiveJob<Api, Compared>(
    StartWorker,
    async (api) => ({
      shape,
      costs: await Promise.all(kinds.map((kind) => api.costsOf(kind, shape))),
    }),
    [JSON.stringify(shape)],
  );
}

export function Comparison({ job }: { job: Job<Api, Compared> }): VNode {
  const compared = job.result.value;
  return (
    <Figure
      title="Three traversals, over the life of a key"
      caption="The signer’s own code runs here, with counters in place of hashes. Recomputations are the leaves computed for right nodes. Touches add key generation, the signature itself and, for an even leaf, its turn on the next path. Seeds are the subject of the next section. A node takes 32 bytes."
    >
      <Controls>
        <ShapeControls of={chartShape} />
      </Controls>
      <JobStatus job={job} label="Simulating" />
      {compared && (
        <>
          <Totals {...compared} />
          <Profiles
            costs={compared.costs}
            of="perLeaf"
            title="Recomputations per leaf"
            across="Leaf"
          />
          <FinePrint title="How the work is spread over leaves and rounds">
            <Chart
              title="Leaves by recomputations"
              x={{ label: 'Recomputations' }}
              y={{ label: 'Per cent of the leaves' }}
              series={compared.costs.map(({ kind, histogram }) => ({
                name: names[kind],
                points: histogram,
                kind: 'bars',
                colour: kind,
              }))}
              height={140}
            />
            <Profiles
              costs={compared.costs}
              of="perRound"
              title="Leaves computed per round"
              across="Round"
            />
          </FinePrint>
        </>
      )}
    </Figure>
  );
}

function Totals({ shape, costs }: Compared): VNode {
  const row = (label: string, cell: (each: Costs) => number | string): string[] => [
    label,
    ...costs.map(cell).map((value) => (typeof value === 'number' ? formatNumber(value) : value)),
  ];
  return (
    <Table
      label="Costs"
      head={[`H = ${shape.height}`, ...costs.map(({ kind }) => names[kind])]}
      rows={[
        row('Recomputations in all', ({ total }) => total),
        row('Mean for a leaf', ({ total }) => total / 2 ** shape.height),
        row('Most for one leaf', ({ perLeaf }) => perLeaf.most),
        row('Most touches of one key', ({ touches }) => touches),
        row('Most steps over one seed', ({ seedTouches }) => seedTouches),
        row('Most leaves in one round', ({ perRound }) => perRound.most),
        row('Most nodes stored', ({ peakNodes }) => peakNodes),
        row('Memory for them', ({ peakNodes }) => formatBytes(peakNodes * NODE_BYTES)),
      ]}
    />
  );
}

interface ProfilesProps {
  costs: Costs[];
  of: 'perLeaf' | 'perRound';
  title: string;
  across: string;
}

/** One chart for each traversal, all to the same scale. */
function Profiles({ costs, of, title, across }: ProfilesProps): VNode {
  const top = Math.max(1, ...costs.map((each) => each[of].most));
  const ticks = range(0, top, Math.ceil(top / 5));
  return (
    <>
      <h3 class="profiles-title">{title}</h3>
      <div class="profiles">
        {costs.map(({ kind, [of]: { groupSize, mosts } }) => (
          <Chart
            key={kind}
            title={`${title}, ${names[kind]}`}
            x={{ label: groupSize > 1 ? `${across} (worst of every ${groupSize})` : across }}
            y={{ label: names[kind], domain: [0, top], ticks }}
            series={[{ name: names[kind], points: mosts, kind: 'bars', colour: kind }]}
            height={110}
          />
        ))}
      </div>
    </>
  );
}
