import type { VNode } from 'preact';
import { Chart } from '../components/Chart.js';
import { Action, Controls, Field, SeedField, Slider } from '../components/controls.js';
import { JobStatus } from '../components/JobStatus.js';
import { Figure, Narration, Power, Stat, Stats } from '../components/page.js';
import { formatNumber, formatRoughly, plural } from '../lib/format.js';
import type { Job } from '../lib/jobs.js';
import { Chains } from './Chains.js';
import type { Scene } from './scene.js';
import { Search, useSearch } from './Search.js';
import { settings } from './settings.js';
import { Submit } from './Submit.js';
import { MAX_USES } from './winternitz.js';
import type { Api } from './worker.js';

/** About the most that a browser can search while someone waits. */
const LOG2_PATIENCE = 22;

export function Reuse({ scene, job }: { scene: Scene; job: Job<Api, Scene> }): VNode {
  const uses = settings.uses.value;
  const wanted = settings.wanted.value;
  const signed = scene.signed.slice(0, uses);
  const log2Work = scene.log2Works[uses - 1];
  const search = useSearch({ publicKey: scene.publicKey, signed }, wanted);

  const genuine = signed.some(({ message }) => message === wanted);
  return (
    <Figure
      title="Restore, sign, forge"
      uses={[settings.message]}
      caption="The search is given the public key and the signatures alone. It starts slowly, so that you can watch. Faint blocks were revealed too, but add nothing."
      model="The attacker is the lab’s own. The signer, the hashing and the verifier are real."
    >
      <Controls>
        <Slider label="Signatures by one leaf" setting={settings.uses} />
        <SeedField setting={settings.seed} />
      </Controls>
      <Action disabled={uses === MAX_USES} onClick={() => settings.uses.value++}>
        Restore the backup and sign again
      </Action>
      <JobStatus job={job} label="Making the key" />
      <Narration>
        {uses > 1
          ? `After ${plural(uses - 1, 'restore')}, the signer still believes that it is new. It`
          : 'The key is backed up. Then the signer'}{' '}
        signs <q>{signed[uses - 1].message}</q> with leaf {formatNumber(scene.indices[uses - 1])}
        {uses > 1 ? ' again.' : '.'}
      </Narration>
      <Chains
        title="Chains after reuse"
        signed={scene.digits.slice(0, uses)}
        wanted={search.digits}
      />
      <Stats>
        <Stat label="Attempts needed, on average">
          {log2Work < 20 ? formatRoughly(2 ** log2Work) : <Power of={log2Work} />}
        </Stat>
        <Stat label="In this browser">
          {log2Work > LOG2_PATIENCE ? 'Too many: restore again' : 'Within reach'}
        </Stat>
      </Stats>
      <Submit action={search.start}>
        <Field
          label="Message to forge"
          setting={settings.wanted}
          hint={genuine && 'The signer did sign this, so it would be no forgery'}
          wide
        >
          <Action disabled={genuine}>Forge</Action>
        </Field>
      </Submit>
      <Search {...search} />
    </Figure>
  );
}

export function Work({ scene }: { scene: Scene }): VNode {
  return (
    <Figure
      title="Each reuse cuts the forger’s work"
      uses={[settings.message, settings.seed, settings.uses]}
      caption="Computed exactly, checksum included, from the signatures above. A browser can search whatever lies below the horizontal line. Another seed gives a somewhat different curve. An attacker with a data centre may need only one reuse."
    >
      <Chart
        title="Work to forge"
        x={{ label: 'Signatures by one leaf' }}
        y={{ label: 'Attempts needed, on average', scale: 'log2', domain: [0, 256] }}
        series={[
          {
            name: 'Attempts',
            colour: 'attack',
            kind: 'marked',
            points: scene.log2Works.map((work, i) => [i + 1, work]),
          },
        ]}
        rules={[
          { label: 'You are here', x: settings.uses.value },
          { label: 'Browser', y: LOG2_PATIENCE },
        ]}
        height={240}
      />
    </Figure>
  );
}
