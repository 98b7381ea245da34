import type { VNode } from 'preact';
import { Choice, Controls, Field } from '../components/controls.js';
import { JobStatus } from '../components/JobStatus.js';
import { Figure } from '../components/page.js';
import { useLiveJob } from '../lib/jobs.js';
import { currentInputs, keySettingsOf } from './inputs.js';
import { Piece } from './Piece.js';
import { settings } from './settings.js';
import type { Difference, Spread } from './spread.js';
import type { Api } from './worker.js';
import StartWorker from './worker.js?worker';

export function SpreadFigure(): VNode {
  const { keys, message, changes } = currentInputs();
  const [mac, bit, last] = [settings.spread.value, settings.bit.value, 8 * message.length - 1];
  const job = useLiveJob<Api, Spread>(
    StartWorker,
    (api) => api.flip(mac, keys, message, Math.min(bit, last)),
    [...changes, mac, bit],
  );
  const beyond =
    last < 0
      ? 'The message is empty, so it has no bit to flip.'
      : `The message ends at bit ${last}, so that one is flipped.`;
  return (
    <Figure
      title="One flipped bit"
      uses={[settings.message, ...keySettingsOf(mac)]}
      caption="The message is tagged twice, with and without the flip. Each strip is one value, and each mark is a bit of it that changed."
    >
      <Controls>
        <Choice label="MAC" setting={settings.spread} />
        <Field label="Bit to flip" setting={settings.bit} hint={bit > last && beyond}>
          <input
            type="range"
            aria-label="Bit to flip, slider"
            max={Math.max(last, 0)}
            value={bit}
            onInput={(event) => (settings.bit.value = event.currentTarget.valueAsNumber)}
          />
        </Field>
      </Controls>
      <JobStatus job={job} />
      {job.result.value && <Strips {...job.result.value} />}
    </Figure>
  );
}

function Strips({ mac, messages, steps, tag }: Spread): VNode {
  return (
    <>
      <Piece bytes={messages[1]} against={messages[0]} />
      <table class="spread" aria-label="Bits that changed">
        <thead>
          <tr>
            <td />
            <th scope="col">Message</th>
            {mac !== 'mac611' && <th scope="col">What it adds</th>}
            <th scope="col">Running sum</th>
          </tr>
        </thead>
        <tbody>
          {steps.map(({ name, piece, output, sum }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {[piece, output, sum].map((bits) => bits && <Strip bits={bits} />)}
            </tr>
          ))}
          <tr>
            <th scope="row">Tag</th>
            <td colSpan={mac === 'mac611' ? 1 : 2} />
            <Strip bits={tag} />
          </tr>
        </tbody>
      </table>
    </>
  );
}

function Strip({ bits }: { bits: Difference }): VNode {
  const marks = bits.flatMap((changed, i) => (changed ? [`M${i} 0h0.85v1h-0.85z`] : []));
  return (
    <td>
      <svg viewBox={`0 0 ${bits.length} 1`} preserveAspectRatio="none" aria-hidden="true">
        <path d={marks.join('')} />
      </svg>
      <small>
        {marks.length} of {bits.length}
      </small>
    </td>
  );
}
