/** Correlation power analysis: one guess at one sample, and then every guess at every sample. */
import type { VNode } from 'preact';
import { Chart, type Point } from '../components/Chart.js';
import { paint } from '../components/colours.js';
import { Controls, Slider } from '../components/controls.js';
import { Drawing, type Draw } from '../components/Drawing.js';
import { Hex } from '../components/Hex.js';
import { JobStatus } from '../components/JobStatus.js';
import { Figure, Narration, Stat, Stats } from '../components/page.js';
import { useLiveJob } from '../lib/jobs.js';
import { range } from '../lib/range.js';
import { valuesOf } from '../lib/settings.js';
import { correlation, predict, sampleOf } from './analysis.js';
import { ByteSlider, NoiseSlider, simulated, TracesSlider } from './controls.js';
import { aes } from './recording.js';
import { settings } from './settings.js';
import { useMeasured } from './Viewer.js';
import type { Api } from './worker.js';
import StartWorker from './worker.js?worker';

const SCATTER_HEIGHT = 190;

/** A dot for each trace. Those of one predicted weight are spread sideways, so that all show. */
function scatter(predicted: number[], measured: number[]): Draw {
  const [low, high] = [Math.min(0, ...measured), Math.max(8, ...measured)];
  return (width) => {
    const x = (weight: number): number => ((weight + 0.5) * width) / 9;
    const y = (power: number): number =>
      28 + ((SCATTER_HEIGHT - 34) * (high - power)) / (high - low);
    const dots = predicted.map(
      (weight, i) => `M${x(weight + (i % 11) / 30 - 1 / 6)} ${y(measured[i])}h0`,
    );
    const content = (
      <g font-size={14} fill="var(--ink)" text-anchor="middle">
        <text y={14} text-anchor="start" font-weight="600">
          Measured power
        </text>
        <path d={`M1 24V${SCATTER_HEIGHT}H${width}`} fill="none" stroke="var(--muted)" />
        <path
          d={dots.join('')}
          stroke={paint('public')}
          stroke-width={6}
          stroke-linecap="round"
          opacity={0.7}
        />
        {range(0, 8).map((weight) => (
          <text key={weight} x={x(weight)} y={SCATTER_HEIGHT + 19} fill="var(--muted)">
            {weight}
          </text>
        ))}
        <text x={width / 2} y={SCATTER_HEIGHT + 40} font-weight="600">
          Weight that the guess predicts
        </text>
      </g>
    );
    return { height: SCATTER_HEIGHT + 48, content };
  };
}

export function OneGuess(): VNode {
  const { byte, guess, traces } = valuesOf(settings, 'byte', 'guess', 'traces');
  const at = sampleOf(byte);
  const measured = useMeasured()
    .slice(0, traces)
    .map((trace) => trace[at]);
  const predicted = predict(aes.inputs.slice(0, traces), byte, guess);
  const isRight = guess === aes.key[byte];
  return (
    <Figure
      title="Testing one guess"
      uses={[settings.seed, settings.byte, settings.traces]}
      caption={`Each dot is one of ${traces} traces, at the sample where the S-box gives its output for byte ${byte}.`}
      model={simulated}
    >
      <Controls>
        <Slider
          label={`Guess at byte ${byte} of the key`}
          setting={settings.guess}
          hint={`The truth is ${aes.key[byte]}. Try it, and its neighbours`}
        />
        <NoiseSlider />
      </Controls>
      <Drawing
        title="Measured against predicted"
        draw={scatter(predicted, measured)}
        table={[
          ['Predicted weight', 'Measured power'],
          ...predicted.map((weight, i) => [weight, measured[i]]),
        ]}
      />
      <Narration>
        The correlation is{' '}
        <strong>{correlation(predicted, measured).toFixed(2).replace('-', '−')}</strong>.{' '}
        {isRight
          ? 'This guess is right, so the power rises with the prediction, but for the noise.'
          : 'This guess is wrong, so its predictions say little about the power.'}
      </Narration>
    </Figure>
  );
}

export function AllGuesses({ masked = false }: { masked?: boolean }): VNode {
  const setup = { masked, ...valuesOf(settings, 'traces', 'noise', 'seed') };
  const job = useLiveJob<Api, number[][]>(
    StartWorker,
    (api) => api.scoreGuesses(setup),
    Object.values(setup),
  );
  return (
    <Figure
      title={masked ? 'The same attack on masked firmware' : 'All 256 guesses'}
      uses={[settings.seed]}
      caption="The attacker need not know when the S-box runs: each guess is scored at the sample where it fits best. The true byte is marked for you, and the attack does not see that mark."
      model={simulated}
    >
      <Controls>
        <TracesSlider />
        <NoiseSlider />
        <ByteSlider />
      </Controls>
      <JobStatus job={job} label="Correlating" />
      {job.result.value && <Scores scores={job.result.value} masked={masked} />}
    </Figure>
  );
}

function Scores({ scores, masked }: { scores: number[][]; masked: boolean }): VNode {
  const byte = settings.byte.value;
  const points = scores[byte].map((score, guess): Point => [guess, score]);
  const truth = aes.key[byte];
  const found = Uint8Array.from(scores, (each) => each.indexOf(Math.max(...each)));
  const right = found.filter((guess, i) => guess === aes.key[i]).length;
  return (
    <>
      <Chart
        title={masked ? 'Correlation of each guess, masked' : 'Correlation of each guess'}
        height={190}
        x={{ label: `Guess at byte ${byte} of the key` }}
        y={{ label: 'Correlation', domain: [0, 1] }}
        series={[
          {
            name: 'Wrong guesses',
            kind: 'dots',
            fine: true,
            colour: 'plain',
            points: points.toSpliced(truth, 1),
          },
          {
            name: 'The true byte',
            kind: 'dots',
            look: 0,
            colour: 'secret',
            points: [points[truth]],
          },
        ]}
      />
      <Stats>
        <Stat label="Bytes found">
          {right} of {found.length}
        </Stat>
        <Stat label="The best guess at each byte, with wrong ones marked">
          <Hex bytes={found} against={aes.key} />
        </Stat>
      </Stats>
    </>
  );
}
