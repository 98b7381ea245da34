import type { VNode } from 'preact';
import { Action, Controls, Field } from '../components/controls.js';
import { JobStatus } from '../components/JobStatus.js';
import { Figure, Power, Stat, Stats } from '../components/page.js';
import type { Job } from '../lib/jobs.js';
import { Chains } from './Chains.js';
import type { Scene } from './scene.js';
import { settings } from './settings.js';
import { outOfReach } from './winternitz.js';
import type { Api } from './worker.js';

export function OneSignature({ job }: { job: Job<Api, Scene> }): VNode {
  const scene = job.result.value;
  return (
    <Figure
      title="What one signature gives away"
      uses={[settings.seed]}
      caption="A real signature by a throwaway key. Each column is a hash chain, stood upright, and the signature reveals one value in it. A forgery needs every mark to fall in the shaded part."
    >
      <Controls>
        <Field label="The signer’s message" setting={settings.message} />
        <Field label="The attacker’s message" setting={settings.wanted} />
        <Field
          label="The attacker’s attempt"
          setting={settings.attempt}
          hint="Each hashes the message to new digits"
        >
          <Action onClick={() => settings.attempt.value++}>Try again</Action>
        </Field>
      </Controls>
      <JobStatus job={job} label="Making the key" />
      {scene && (
        <>
          <Chains
            title="Chains after one signature"
            signed={scene.digits.slice(0, 1)}
            wanted={scene.wanted}
          />
          <Stats>
            <Stat label="Chains out of reach">
              {outOfReach(scene.wanted, scene.digits[0])} of {scene.wanted.length}
            </Stat>
            <Stat label="Attempts needed, on average">
              <Power of={scene.log2Works[0]} />
            </Stat>
          </Stats>
        </>
      )}
    </Figure>
  );
}
