/** The attacks on the real firmware, from their record in `renode/leakage.json`. */
import type { VNode } from 'preact';
import results from '../../renode/leakage.json';
import { Chart } from '../components/Chart.js';
import { Figure, Manual, Section, Table } from '../components/page.js';
import { Term } from '../components/Term.js';

const devices = {
  fixed: { name: 'Fixed key', colour: 'attack' },
  refresh: { name: 'Refresh alone', colour: 'random' },
  shipped: { name: 'As shipped', colour: 'safe' },
} as const;

export function AgainstFirmware(): VNode {
  return (
    <>
      <Section title="The same, against firmware">
        <p>
          A real attacker does not read bits. It measures power, and uses <Term of="correlation" />{' '}
          as in the first chapter. A pairing multiplies each 32-bit <Term of="limb" /> of a share by
          public numbers. So the attacker guesses a limb, predicts those products, and keeps the
          guess that fits best. More traces average the noise away, but only if the limb is the same
          in all of them. Refreshing sees to it that it is not.
        </p>
        <Attack attack="pooled" title="Many traces of the Cortex-M4 firmware" />
      </Section>
      <Section title="One trace is enough">
        <p>
          But a pairing is a long loop, and on every pass it multiplies the same share by new public
          numbers. So one trace of one tag holds many measurements of each limb, all taken before
          the refresh. That is far more leakage in one call than the proof allows, and the attack
          works again.
        </p>
        <p>
          The defence takes away what correlation needs: a fixed secret that meets known numbers. A
          point can be written in many ways, as a fraction can. So the library, as shipped, writes
          the share differently on every pass, and disguises the public point at random too. That
          stops this attack.
        </p>
        <Attack attack="lines" title="One trace of the Cortex-M4 firmware" />
      </Section>
      <Section title="What still leaks">
        <p>
          Other attacks get through when the trace is very clear. Every product is reduced by the
          field’s prime, which is a known number too. Loading a key has no randomness to disguise it
          with, so an attacker can average many loads. <Manual page="leakage">The manual</Manual>{' '}
          describes each attack.
        </p>
        <Remaining />
      </Section>
    </>
  );
}

const caption =
  'An attack that fails is no proof: a better one may exist, and a real chip leaks in more ways.';
const model =
  'A simulation: the real firmware runs in an emulator, and each word that it writes leaks its Hamming weight, plus noise.';

const remaining = [
  { name: 'One tag', operation: 'tag', many: false },
  { name: 'One load of a key', operation: 'load', many: false },
  { name: 'Many loads of one export', operation: 'load', many: true },
];

const forgery = (noise: number | null): string =>
  noise === null ? 'None, even without noise' : `Up to noise ${noise}`;

function Remaining(): VNode {
  const title = 'Forgeries on the firmware as shipped';
  const rows = remaining.map(({ name, operation, many }) => {
    const runs = results.runs.filter(
      (run) => run.operation === operation && run.greatestNoise !== null && run.traces > 1 === many,
    );
    const cores = ['shipped', 'm0plus'].map((core) =>
      Math.max(...runs.map((run) => (run.device === core ? (run.greatestNoise ?? 0) : 0))),
    );
    return [name, runs[0].traces, ...cores.map(forgery)];
  });
  return (
    <Figure title={title} caption={caption} model={model}>
      <Table label={title} head={['Recorded', 'Traces', 'Cortex-M4', 'Cortex-M0+']} rows={rows} />
    </Figure>
  );
}

function Attack({ attack, title }: { attack: string; title: string }): VNode {
  const runs = results.runs
    .filter((run) => run.attack === attack && run.operation === 'tag')
    .map((run) => ({ ...run, ...devices[run.device as keyof typeof devices] }));
  return (
    <Figure title={title} caption={caption} model={model}>
      <Chart
        title={`Limbs recovered: ${title}`}
        height={200}
        x={{ label: 'Noise, σ' }}
        y={{ label: 'Limbs recovered, in per cent', domain: [0, 100] }}
        series={runs.map(({ name, colour, points }) => ({
          name,
          colour,
          kind: 'marked',
          points: points.map(({ noise, limbs }) => [noise, limbs]),
        }))}
      />
      <Table
        label={`Forgeries: ${title}`}
        head={['Device', 'Traces', `A forgery, in ${results.trials} trials`]}
        rows={runs.map(({ name, traces, greatestNoise }) => [name, traces, forgery(greatestNoise)])}
      />
    </Figure>
  );
}
