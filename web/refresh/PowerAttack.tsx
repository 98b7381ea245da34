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
          stops this attack. Loading or saving a key still falls to a very clear trace, and a tag is
          likely to, as <Manual page="leakage">the manual</Manual> shows.
        </p>
        <Attack attack="lines" title="One trace of the Cortex-M4 firmware" />
      </Section>
    </>
  );
}

function Attack({ attack, title }: { attack: string; title: string }): VNode {
  const runs = results.runs
    .filter((run) => run.attack === attack && run.operation === 'tag')
    .map((run) => ({ ...run, ...devices[run.device as keyof typeof devices] }));
  return (
    <Figure
      title={title}
      caption="An attack that fails is no proof: a better one may exist, and a real chip leaks in more ways."
      model="A simulation: the real firmware runs in an emulator, and each word that a multiplication writes leaks its Hamming weight, plus noise."
    >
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
        rows={runs.map(({ name, traces, greatestNoise }) => [
          name,
          traces,
          greatestNoise === null ? 'None, even without noise' : `Up to noise ${greatestNoise}`,
        ])}
      />
    </Figure>
  );
}
