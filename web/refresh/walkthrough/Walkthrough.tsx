import './walkthrough.css';
import type { VNode } from 'preact';
import { Choice, Controls, Field, SeedField, Toggle } from '../../components/controls.js';
import { Fingerprint } from '../../components/Fingerprint.js';
import { JobStatus } from '../../components/JobStatus.js';
import { Figure, Table, Verdict } from '../../components/page.js';
import { Player } from '../../components/Player.js';
import { useLiveJob } from '../../lib/jobs.js';
import { valuesOf } from '../../lib/settings.js';
import { settings } from '../settings.js';
import type { Api } from '../worker.js';
import StartWorker from '../worker.js?worker';
import { Device } from './Device.js';
import type { Recording } from './experiment.js';
import { CALLS, locate, resultNames, scripts, STEPS_PER_CALL } from './script.js';

export function Walkthrough(): VNode {
  const setup = valuesOf(settings, 'scheme', 'message', 'refresh', 'curve', 'seed');
  const job = useLiveJob<Api, Recording>(
    StartWorker,
    (api) => api.recordCalls(setup, CALLS),
    Object.values(setup),
  );
  const recording = job.result.value;
  return (
    <Figure
      title="Inside one call"
      caption="A real key, run by the library’s own code. Each value is shown by its last bytes, which also give it its pattern: equal values look alike. H is the hash to a point. The lab adds the shares to check them; the device never does."
    >
      <Controls>
        <Choice label="Call" setting={settings.scheme} />
        {setup.scheme === 'mac' && <Field label="Message" setting={settings.message} />}
        <Toggle label="Refresh the shares" setting={settings.refresh} />
      </Controls>
      <Player
        label="Step"
        setting={settings.step}
        last={CALLS * STEPS_PER_CALL}
        intervalMs={3000}
        caption={`Call ${locate(settings.step.value).index + 1} of ${CALLS}`}
      />
      <JobStatus job={job} />
      {recording ? <Moment recording={recording} /> : <div class="device-placeholder" />}
      {recording && <Ledger recording={recording} />}
      <Controls>
        <Choice
          label="Curve"
          setting={settings.curve}
          hint="Two real curves. The second is smaller, faster and weaker"
        />
        <SeedField setting={settings.seed} />
      </Controls>
    </Figure>
  );
}

function Moment({ recording }: { recording: Recording }): VNode {
  const { index, done } = locate(settings.step.value);
  const action = scripts[recording.scheme].slice(0, done).at(-1);
  return (
    <>
      <p class="narration tall" aria-live="polite">
        {action ? (
          <>
            <strong>Step {done}.</strong>{' '}
            {recording.refresh
              ? action.says
              : (action.skipped ?? action.says.replace(', t₁ and R', ' and t₁'))}
          </>
        ) : (
          <>
            <strong>At rest.</strong> The device holds two random-looking shares, which add up to
            the key. Press Step to follow a call through both halves.
          </>
        )}
      </p>
      <Device recording={recording} call={recording.calls[index]} done={done} />
    </>
  );
}

function Ledger({ recording: { scheme, calls } }: { recording: Recording }): VNode {
  const yesNo = (good: boolean): VNode => <Verdict good={good}>{good ? 'yes' : 'no'}</Verdict>;
  return (
    <div class="ledger">
      <h3>
        The same {scheme === 'mac' ? 'message' : 'ciphertext'}, {calls.length} times
      </h3>
      <Table
        label="Shares and result after each call"
        head={[
          'Call',
          'S₁ after',
          'S₂ after',
          'Sum is K',
          resultNames[scheme],
          scheme === 'mac' ? 'Verifies' : 'Sender agrees',
        ]}
        rows={calls.map(({ after, sumIsKey, result, agreed }, i) => [
          i + 1,
          <Fingerprint bytes={after.first} colour="secret" />,
          <Fingerprint bytes={after.second} colour="secret-2" />,
          yesNo(sumIsKey),
          <Fingerprint bytes={result} colour={scheme === 'mac' ? 'public' : 'secret'} />,
          yesNo(agreed),
        ])}
      />
    </div>
  );
}
