import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Action, Choice, Controls, Field } from '../components/controls.js';
import { Hex } from '../components/Hex.js';
import { JobStatus } from '../components/JobStatus.js';
import { Figure, Narration, Stat, Stats, Table, Verdict } from '../components/page.js';
import { formatNumber, hex } from '../lib/format.js';
import type { KeyStatus } from './kept-key.js';
import { settings } from './settings.js';
import { Submit } from './Submit.js';
import { useKeptKey, type KeptKeyControls } from './use-kept-key.js';

export function KeptKey(): VNode {
  const controls = useKeptKey();
  const { job, generate, remove, again } = controls;
  const kept = job.result.value;
  const key = kept?.key;
  const absent = kept !== undefined && !key;
  return (
    <Figure
      title="A real key, kept in this browser"
      caption="The browser’s own database keeps the key. Sign, then reload the page or open it in a second tab: the count goes on, and no index comes twice."
    >
      {absent && (
        <>
          <Controls>
            <Choice label="Signatures that the key can make" setting={settings.params} />
          </Controls>
          <Action onClick={generate}>Generate a key</Action>
        </>
      )}
      {key && <Sign {...controls} status={key} />}
      {kept?.overtaken && (
        <Narration>
          The key had changed in the meantime, perhaps in another tab, so nothing was done. The
          figure now shows what is stored.
        </Narration>
      )}
      <JobStatus job={job} label={absent ? 'Making the one-time keys' : 'Working'} again={again} />
      {(key ?? job.error.value) && <Housekeeping key={key && hex(key.publicKey)} remove={remove} />}
    </Figure>
  );
}

function Housekeeping({ remove }: { remove: () => void }): VNode {
  const [asking, setAsking] = useState(false);
  return (
    <div class="controls">
      <button onClick={() => location.reload()}>Reload the page</button>
      <button aria-expanded={asking} onClick={() => setAsking(!asking)}>
        {asking ? 'Keep the key' : 'Delete the key'}
      </button>
      {asking && (
        <div class="row" role="alert">
          It can never sign again, in any tab.
          <button onClick={remove}>Delete it for good</button>
        </div>
      )}
    </div>
  );
}

function Sign({ status, log, sign }: KeptKeyControls & { status: KeyStatus }): VNode {
  const spent = status.remaining === 0n;
  return (
    <>
      <Stats>
        <Stat label="Next index">{formatNumber(status.nextIndex)}</Stat>
        <Stat label="Signatures left">{formatNumber(status.remaining)}</Stat>
      </Stats>
      <dl class="values">
        <dt>Public key, {status.params}</dt>
        <dd>
          <Hex bytes={status.publicKey} limit={20} />
        </dd>
      </dl>
      <Submit action={sign}>
        <Field
          label="Message to sign"
          setting={settings.note}
          hint={spent && 'Every one-time key is spent'}
          wide
        >
          <Action disabled={spent}>Sign</Action>
        </Field>
      </Submit>
      {log.length > 0 && (
        <Table
          label="Latest signatures"
          head={['Index', 'Message', 'Signature', 'Verifier']}
          rows={log.map(({ index, message, signature, valid }) => [
            formatNumber(index),
            message,
            <Hex key="signature" bytes={signature} limit={8} />,
            <Verdict key="verdict" good={valid}>
              {valid ? 'Accepts' : 'Refuses'}
            </Verdict>,
          ])}
        />
      )}
    </>
  );
}
