import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Action, Controls, Field, SeedField } from '../components/controls.js';
import { FileDrop } from '../components/FileDrop.js';
import { Fingerprint } from '../components/Fingerprint.js';
import { Hex } from '../components/Hex.js';
import { JobStatus } from '../components/JobStatus.js';
import { Figure, Stat, Stats, Table } from '../components/page.js';
import { useLiveJob } from '../lib/jobs.js';
import { valuesOf } from '../lib/settings.js';
import { settings } from './settings.js';
import type { Api, Tags } from './worker.js';
import StartWorker from './worker.js?worker';

export function TagDemo(): VNode {
  const [file, setFile] = useState<File>();
  const [linkedToBadSeed] = useState(settings.seed.problem !== undefined);
  const { message, seed, nonce } = valuesOf(settings, 'message', 'seed', 'nonce');
  const setup = { input: file ?? new Blob([message]), seed, nonce };
  const job = useLiveJob<Api, Tags>(StartWorker, (api, report) => api.tag(setup, false, report), [
    file ?? message,
    seed,
    nonce,
  ]);
  // A file takes time, and meanwhile an earlier input's tags must not pass for its own.
  const tags = file && job.state.value !== 'idle' ? undefined : job.result.value;
  const again = (): void => {
    if (job.state.value === 'idle') void job.run((api, report) => api.tag(setup, true, report));
    else if (job.state.value !== 'running') job.retry();
  };
  return (
    <Figure title="Tag a message">
      <Controls>
        <Field
          label="Message"
          setting={settings.message}
          hint={file && 'Not in use while a file is chosen.'}
          wide
        />
        <FileDrop label="Or a file, of any size" file={file} onChange={setFile} />
      </Controls>
      <JobStatus job={job} label="Tagging" />
      <div class="two-macs">
        <div class="panel">
          <h2>For a chip that leaks: the pairing MAC</h2>
          <p>
            Its key is kept as two random parts, called shares, and every tag replaces both. Each
            value is drawn as a pattern: the shares change, and the tag does not.
          </p>
          <Table
            label="The latest calls of the pairing MAC"
            head={['Call', 'First share', 'Second share', 'Tag']}
            rows={(tags?.calls ?? []).map(({ number, first, second, tag }) => [
              number,
              <Fingerprint bytes={first} colour="secret" />,
              <Fingerprint bytes={second} colour="secret-2" />,
              <Fingerprint bytes={tag} />,
            ])}
          />
          <div class="row">
            <Action onClick={again}>Tag again</Action>
            <a href="#/refresh">How can that be?</a>
          </div>
        </div>
        <div class="panel">
          <h2>For a small chip: MAC611</h2>
          <p>
            One multiplication for every seven bytes, and one encryption.{' '}
            <a href="#/macs">Look inside</a>.
          </p>
          <Stats>
            <Stat label="MAC611 tag">{tags ? <Hex bytes={tags.mac611} /> : '…'}</Stat>
          </Stats>
          <Field
            label="Nonce"
            setting={settings.nonce}
            hint="A number that a real sender changes for each message."
          />
        </div>
      </div>
      <details open={linkedToBadSeed}>
        <summary>Full tag and keys</summary>
        <dl class="values">
          <dt>The pairing MAC’s tag, on BLS12-381</dt>
          <dd data-tag>{tags && <Hex bytes={tags.calls[0].tag} />}</dd>
          <dt>Its key, which is the sum of the two shares</dt>
          <dd data-key="pairing">{tags && <Hex bytes={tags.keys.pairing} />}</dd>
          <dt>MAC611’s key</dt>
          <dd data-key="mac611">{tags && <Hex bytes={tags.keys.mac611} />}</dd>
        </dl>
        <Controls>
          <SeedField setting={settings.seed} />
        </Controls>
        <p class="note">
          Both keys come from the seed, so that a link to this page shows the same tags. They are
          not secret.
        </p>
      </details>
    </Figure>
  );
}
