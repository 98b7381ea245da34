import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Choice, Controls, Field } from '../components/controls.js';
import { FileDrop } from '../components/FileDrop.js';
import { Hex } from '../components/Hex.js';
import { JobStatus } from '../components/JobStatus.js';
import { Figure, Narration, Stat, Stats, Verdict } from '../components/page.js';
import { plural } from '../lib/format.js';
import { useLiveJob } from '../lib/jobs.js';
import { valuesOf } from '../lib/settings.js';
import { currentInputs, keySettingsOf } from './inputs.js';
import { settings } from './settings.js';
import type { Tagged } from './tag-file.js';
import type { Api } from './worker.js';
import StartWorker from './worker.js?worker';

export function FileFigure(): VNode {
  const [file, setFile] = useState<File>();
  const { keys, changes } = currentInputs();
  const setup = { ...keys, ...valuesOf(settings, 'mac', 'tag') };
  const input = file ?? new Blob([settings.message.value]);
  const job = useLiveJob<Api, Tagged>(
    StartWorker,
    (api, report) => api.tagFile(setup, input, report),
    [...changes, setup.mac, setup.tag, file],
  );
  const uses = [...keySettingsOf(setup.mac), ...(file ? [] : [settings.message])];
  // A verdict on an earlier file or tag must not stand beside this one.
  const tagged = job.state.value === 'idle' ? job.result.value : undefined;
  return (
    <Figure
      title="Tag and verify a file"
      uses={uses}
      caption="It uses the keys and the nonce set above. Those are part of this page’s address, so do not type a real key."
    >
      <Controls>
        <Choice label="MAC" setting={settings.mac} />
        <FileDrop label="File" file={file} onChange={setFile} />
      </Controls>
      <JobStatus job={job} label="Reading the file" />
      <Stats>
        <Stat label={file ? 'Tag of the file' : 'Tag of the typed message'}>
          {tagged ? <Hex bytes={tagged.tag} /> : '…'}
        </Stat>
      </Stats>
      <Controls>
        <Field label="Tag to verify" setting={settings.tag} wide>
          <button
            disabled={!tagged || uses.some(({ problem }) => problem)}
            onClick={() => tagged && (settings.tag.value = tagged.tag)}
          >
            Use this tag
          </button>
        </Field>
      </Controls>
      <Narration>{tagged ? <Reply {...tagged} /> : 'No verdict yet.'}</Narration>
    </Figure>
  );
}

function Reply({ tag, check }: Tagged): VNode {
  if (!check)
    return <>Use the tag above or paste one. Then change a digit, the nonce or the file.</>;
  if (check.accepted)
    return (
      <>
        <Verdict good>Accepted.</Verdict> The tag belongs to these bytes under this key.
      </>
    );
  return (
    <>
      <Verdict good={false}>Rejected.</Verdict>{' '}
      {check.length === tag.length
        ? 'The bytes, the tag, the key or the nonce is not the same.'
        : `This MAC’s tags have ${tag.length} bytes, and that one has ${plural(check.length, 'byte')}.`}
    </>
  );
}
