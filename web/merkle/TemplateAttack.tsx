import type { VNode } from 'preact';
import { Chart, type Series } from '../components/Chart.js';
import { Controls, SeedField, Slider } from '../components/controls.js';
import { JobStatus } from '../components/JobStatus.js';
import { Figure, Stat, Stats, Table } from '../components/page.js';
import { formatNumber, hex } from '../lib/format.js';
import { useLiveJob } from '../lib/jobs.js';
import type { Compared } from './Comparison.js';
import { settings } from './settings.js';
import { chartShape, DependsOnShape } from './shape.js';
import { attackOneKey, KEYS } from './template-attack.js';
import { names } from './traversals.js';
import type { Api } from './worker.js';
import StartWorker from './worker.js?worker';

/** What the slides' authors measured on an AVR XMEGA's AES engine. */
export const measured = { touches: 10, entropy: 85.06 };

function NoiseControls(): VNode {
  return (
    <>
      <Slider
        label="Noise, σ"
        setting={settings.noise}
        step={0.5}
        hint="The signal runs from 0 to 8"
      />
      <SeedField setting={settings.seed} />
    </>
  );
}

export function OneAttack(): VNode {
  const { noise, seed, touches } = settings;
  const { key, rank, probabilities } = attackOneKey(noise.value, seed.value, touches.value);
  return (
    <Figure
      title="Attacking one key byte"
      caption="Raise the touches, or lower the noise, and watch belief gather. Guesses with the same two Hamming weights always tie, so two inputs can seldom single out the key."
      model="Simulated leakage of one AES S-box, not a measurement of this package."
    >
      <Controls>
        <Slider label="Touches of each input" setting={touches} />
        <NoiseControls />
      </Controls>
      <Chart
        title="Belief in each guess"
        x={{ label: 'The 256 guesses, likeliest first' }}
        y={{ label: 'The attacker’s belief, in per cent' }}
        series={[
          {
            name: 'Belief',
            colour: 'attack',
            kind: 'bars',
            points: probabilities.map((p, i) => [i + 1, 100 * p]),
          },
        ]}
        rules={[{ label: 'The true key', x: rank }]}
        height={160}
      />
      <Stats>
        <Stat label="True key">0x{hex(Uint8Array.of(key))}</Stat>
        <Stat label="Its rank among 256">{formatNumber(rank)}</Stat>
      </Stats>
    </Figure>
  );
}

export function GuessingEntropy({ compared }: { compared?: Compared }): VNode {
  const [noise, seed] = [settings.noise.value, settings.seed.value];
  const job = useLiveJob<Api, number[]>(StartWorker, (api) => api.guessingEntropy(noise, seed), [
    noise,
    seed,
  ]);
  const entropies = job.result.value;
  return (
    <Figure
      title="Guessing entropy falls with every touch"
      caption={`The true key’s mean rank over ${formatNumber(KEYS)} keys: 128.5 means that nothing was learnt. Each traversal is marked at its most-touched key, for the tree in the charts above.`}
      model="The default noise, 8, was chosen to land near the measurement in Eisenbarth, von Maurich and Ye’s slides, so their agreement is no evidence. The shape of the curve is the lesson."
    >
      <Controls>
        <NoiseControls />
      </Controls>
      <DependsOnShape of={chartShape} />
      <JobStatus job={job} label="Attacking" />
      {entropies && <EntropyChart entropies={entropies} compared={compared} />}
    </Figure>
  );
}

function EntropyChart({
  entropies,
  compared,
}: {
  entropies: number[];
  compared?: Compared;
}): VNode {
  const marked = (compared?.costs ?? []).map(({ kind, touches }) => ({
    name: names[kind],
    colour: kind,
    touches,
    entropy: entropies[touches],
  }));
  const marks = [
    ...marked,
    { name: 'Measured on a real chip', colour: 'plain' as const, ...measured },
  ];
  const dots = marks.map(({ name, colour, touches, entropy }): Series => ({
    name,
    kind: 'dots',
    colour,
    points: [[touches, entropy]],
  }));
  return (
    <>
      <Chart
        title="Guessing entropy"
        x={{ label: 'Touches of each input' }}
        y={{ label: 'Mean rank of the true key', domain: [0, 130] }}
        series={[
          {
            name: 'Model',
            colour: 'attack',
            points: entropies.map((entropy, touches) => [touches, entropy]),
          },
          ...dots,
        ]}
        height={260}
      />
      <Table
        label="Guessing entropy"
        head={['Key', 'Touches', 'Mean rank', 'Bits lost from a byte']}
        rows={marks.map(({ name, touches, entropy }) => [
          name,
          touches,
          formatNumber(entropy),
          Math.log2(entropies[0] / entropy).toFixed(2),
        ])}
      />
    </>
  );
}
