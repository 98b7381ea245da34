import type { VNode } from 'preact';
import { Chart } from '../components/Chart.js';
import { JobStatus } from '../components/JobStatus.js';
import { Figure, Table } from '../components/page.js';
import { formatBytes, formatRoughly } from '../lib/format.js';
import { useJob } from '../lib/jobs.js';
import { macIds } from '../lib/macs.js';
import type { Race } from './race.js';
import type { Api } from './worker.js';
import StartWorker from './worker.js?worker';

export function RaceFigure(): VNode {
  const job = useJob<Api, Race>(StartWorker);
  const race = job.result.value;
  return (
    <Figure
      title="A race on this browser"
      caption="Each figure is for whole tags, and is the best of five short heats. The grey curves are rivals. Poly1305 runs in WebAssembly as ours do, and is spared the cipher call that makes its one-time key. GMAC and CBC-MAC are the browser’s own: they can use the processor’s AES instructions, but each call has to wait for its answer. It takes a few seconds, and other busy programs will slow it."
    >
      <button class="primary" onClick={() => void job.run((api, report) => api.race(report))}>
        {race ? 'Race again' : 'Start the race'}
      </button>
      <JobStatus job={job} label="Racing" />
      {race && <Results {...race} />}
    </Figure>
  );
}

function Results({ lengths, speeds }: Race): VNode {
  const entries = Object.entries(speeds);
  return (
    <>
      <Chart
        title="Speed against length"
        x={{ label: 'Message length', categories: lengths.map(formatBytes) }}
        y={{ label: 'Megabytes a second', scale: 'log' }}
        series={entries.map(([name, each]) => ({
          name,
          colour: macIds.find((id) => name.toLowerCase().startsWith(id)) ?? 'plain',
          kind: 'marked',
          points: each.map((speed, i) => [i, speed]),
        }))}
      />
      <Table
        label="Megabytes a second"
        head={['MB/s', ...lengths.map(formatBytes)]}
        rows={entries.map(([name, each]) => [name, ...each.map(formatRoughly)])}
      />
    </>
  );
}
