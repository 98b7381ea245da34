import type { VNode } from 'preact';
import { Fingerprint } from '../../components/Fingerprint.js';
import { Tex } from '../../components/formula.js';
import type { Call, Recording } from './experiment.js';
import {
  colourOf,
  resultNames,
  scripts,
  STEPS_PER_CALL,
  type Action,
  type Place,
} from './script.js';

interface Moment {
  recording: Recording;
  call: Call;
  /** How many of the call's steps are done. The last of them is the current one. */
  done: number;
}

/** The two halves of a key at one moment of one call. */
export function Device(moment: Moment): VNode {
  const { recording, call, done } = moment;
  return (
    <div class="device">
      <Steps {...moment} place="outside" />
      <Half {...moment} place="first" />
      <HandOff {...moment} />
      <Half {...moment} place="second" />
      <dl class="fixed">
        <div>
          <dt>
            Key <Tex of="K" />, never put together
          </dt>
          <dd>
            <Fingerprint bytes={recording.key} colour="secret" />
          </dd>
        </div>
        <div>
          <dt>{resultNames[recording.scheme]}</dt>
          <dd>
            <Fingerprint
              bytes={done === STEPS_PER_CALL ? call.result : undefined}
              colour={recording.scheme === 'mac' ? 'public' : 'secret'}
            />
          </dd>
        </div>
      </dl>
    </div>
  );
}

function pastActions({ recording, done }: Moment): Action[] {
  return scripts[recording.scheme].slice(0, done);
}

function replaced(moment: Moment, place: Place): boolean {
  const replaces = (action: Action): boolean =>
    action.place === place && action.share === 'replaces';
  return moment.recording.refresh && pastActions(moment).some(replaces);
}

function Half({ place, ...moment }: Moment & { place: 'first' | 'second' }): VNode {
  const current = pastActions(moment).at(-1);
  const working = current?.place === place && (moment.recording.refresh || !current.skipped);
  const isNew = replaced(moment, place);
  return (
    <div class={`half ${place} ${working ? 'working' : ''}`} data-half={place}>
      <p class="half-title">
        <strong>{place === 'first' ? 'First half' : 'Second half'}</strong>
        <span>{working ? 'computing: may leak' : 'idle'}</span>
      </p>
      <p class={working && current.share ? 'share touched' : 'share'}>
        <span>
          Share <Tex of={place === 'first' ? 'S_1' : 'S_2'} /> {isNew && <b>new</b>}
        </span>
        <Fingerprint
          bytes={moment.call[isNew ? 'after' : 'before'][place]}
          colour={place === 'first' ? 'secret' : 'secret-2'}
        />
      </p>
      <Steps {...moment} place={place} />
    </div>
  );
}

function Steps({ recording, call, done, place }: Moment & { place: Place }): VNode {
  return (
    <ol class={`steps ${place}`}>
      {scripts[recording.scheme].map(
        (action, i) =>
          action.place === place && (
            <li key={i} aria-current={i + 1 === done && 'step'}>
              <span>
                <span class="number">{i + 1}</span> <Tex of={action.formula} />
              </span>
              {action.skipped && !recording.refresh ? (
                <em>skipped</em>
              ) : (
                <Fingerprint
                  bytes={i < done ? action.value(call) : undefined}
                  colour={colourOf(action)}
                />
              )}
            </li>
          ),
      )}
    </ol>
  );
}

function HandOff({ recording, call, done }: Moment): VNode {
  const script = scripts[recording.scheme];
  const number = script.findIndex(({ place }) => place === 'between') + 1;
  const { formula, value } = script[number - 1];
  const crossing = recording.refresh && done >= number;
  return (
    <div class="hand-off" aria-current={done === number && 'step'}>
      <span>
        <span class="number">{number}</span> Hand-off
      </span>
      <Tex of={recording.refresh ? formula : formula.replace(String.raw`,\ R`, '')} />
      <span class="arrow" aria-hidden="true" />
      <span class={crossing ? 'parcel sent' : 'parcel'}>
        <Tex of="R" /> <Fingerprint bytes={value(call)} colour="random" digits={false} />
      </span>
    </div>
  );
}
