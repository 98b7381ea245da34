import './samplers.css';
import type { Sampler } from 'cofferdam/pairing';
import type { VNode } from 'preact';
import { JobStatus } from '../../components/JobStatus.js';
import { Figure, Table } from '../../components/page.js';
import { Player } from '../../components/Player.js';
import { formatDuration, formatNumber, plural } from '../../lib/format.js';
import { useLiveJob } from '../../lib/jobs.js';
import { seededRandom } from '../../lib/random.js';
import { valuesOf } from '../../lib/settings.js';
import { powerTrace } from '../models/power-trace.js';
import { formatPoint } from '../models/toy-curve.js';
import { toySamplers } from '../models/toy-samplers.js';
import { settings } from '../settings.js';
import type { Api } from '../worker.js';
import StartWorker from '../worker.js?worker';
import type { Measured } from './experiment.js';
import { names } from './names.js';
import { TraceChart } from './TraceChart.js';

const methods: Record<Sampler, string> = {
  scalar: 'Multiply G by a random number. Done naively, the trace spells that number out.',
  increment:
    'Try x, x + 1, … until one is on the curve. The count of tries hints at which x it is.',
  random: 'Try a fresh x until one is on the curve. The count shows, but says nothing of R.',
  encoding: 'Map two random numbers to points by a formula, and add them. The pulses never vary.',
};
const samplers = Object.keys(methods) as Sampler[];
/** Room for the longest trace of `encoding` and `scalar`, so that all four share a time scale. */
const TRACE_LENGTH = 240;

export function SamplerTraces(): VNode {
  const { seed, draw, noise } = valuesOf(settings, 'seed', 'draw', 'noise');
  return (
    <Figure
      title="Four ways to draw R"
      uses={[settings.seed, settings.noise]}
      model="The samplers run on the toy curve, and each operation draws one pulse. Step through the draws, and watch which traces keep their shape."
    >
      <Player label="Draw" setting={settings.draw} last={settings.draw.kind.max} />
      <div class="sampler-traces">
        {samplers.map((sampler, i) => {
          const random = seededRandom(1000 * seed + samplers.length * draw + i);
          const { point, operations } = toySamplers[sampler](random);
          return (
            <div key={sampler} data-sampler={sampler}>
              <h3>
                {names[sampler]}{' '}
                <small>
                  R = {formatPoint(point)}, {plural(operations.length, 'pulse')}
                </small>
              </h3>
              <p>{methods[sampler]}</p>
              <TraceChart
                title={`Trace of ${sampler}`}
                trace={powerTrace(operations, noise, random, TRACE_LENGTH)}
                height={70}
              />
            </div>
          );
        })}
      </div>
    </Figure>
  );
}

export function SamplerCosts(): VNode {
  const options = valuesOf(settings, 'curve', 'seed');
  const job = useLiveJob<Api, Measured[]>(
    StartWorker,
    (api) => api.measureSamplers(samplers, options),
    Object.values(options),
  );
  return (
    <Figure
      title="What the real samplers cost"
      uses={[settings.curve, settings.seed]}
      caption={`100 draws of each on ${settings.curve.kind.labels[options.curve]}, timed in this browser. The library’s multiplication is not the naive one: it runs the same operations for every scalar.`}
    >
      <JobStatus job={job} label="Drawing points" />
      <Table
        label="Tries and time of each sampler"
        head={['Sampler', 'Mean tries', 'Most tries', 'Time']}
        rows={(job.result.value ?? []).map(({ meanTries, mostTries, seconds }, i) => [
          names[samplers[i]],
          formatNumber(meanTries),
          mostTries,
          formatDuration(seconds),
        ])}
      />
    </Figure>
  );
}
