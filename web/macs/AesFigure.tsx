import type { AesMacStep, AesMacTrace, ElimacStep } from 'cofferdam/inspect';
import type { VNode } from 'preact';
import { Chart } from '../components/Chart.js';
import { Controls, Field, Toggle } from '../components/controls.js';
import { Hex } from '../components/Hex.js';
import { JobStatus } from '../components/JobStatus.js';
import { Columns, Figure, Stat, Stats } from '../components/page.js';
import { useLiveJob } from '../lib/jobs.js';
import { useTraces } from './inputs.js';
import { Piece } from './Piece.js';
import { settings } from './settings.js';
import type { RoundCounts } from './traces.js';
import type { Api } from './worker.js';
import StartWorker from './worker.js?worker';

export function AesFigure(): VNode {
  const job = useTraces();
  const traces = job.result.value;
  return (
    <Figure
      title="The same message through LightMAC and EliMAC"
      caption="Each small bar is one AES round. The totals are counted inside the cipher as it runs."
    >
      <Controls>
        <Field label="Message" setting={settings.message} wide />
        <Toggle label="Precompute EliMAC’s subkeys" setting={settings.precompute} />
      </Controls>
      <JobStatus job={job} />
      {traces && (
        <Columns>
          <Lane name="LightMAC" trace={traces.lightmac} length={traces.message.length} />
          <Lane
            name="EliMAC"
            trace={settings.precompute.value ? traces.precomputed : traces.elimac}
            length={traces.message.length}
          />
        </Columns>
      )}
      <Controls>
        <Field label="First key" setting={settings.key} wide />
        <Field label="Second key" setting={settings.key2} wide />
      </Controls>
    </Figure>
  );
}

function Lane({
  name,
  trace,
  length,
}: {
  name: string;
  trace: AesMacTrace<AesMacStep | ElimacStep>;
  length: number;
}): VNode {
  const { steps, lastBlock, cipherInput, tag, aesRounds, precomputedRounds } = trace;
  return (
    <div class="lane" data-mac={name}>
      <h3>{name}</h3>
      <Stats>
        <Stat label="AES rounds">{aesRounds}</Stat>
        {precomputedRounds > 0 && <Stat label="Once for the key">{precomputedRounds}</Stat>}
      </Stats>
      {steps.map((step) => (
        <div key={step.counter} class="panel">
          <Piece bytes={step.piece} />
          <dl class="values">
            {'subkey' in step ? (
              <>
                <Value
                  name={`Subkey from counter ${step.counter}`}
                  bytes={step.subkey}
                  rounds={7}
                  stored={precomputedRounds > 0}
                />
                <Value name="Subkey ⊕ block, scrambled" bytes={step.output} rounds={4} />
              </>
            ) : (
              <>
                <Value name={`Counter ${step.counter}, then the block`} bytes={step.input} />
                <Value name="Encrypted" bytes={step.output} rounds={10} />
              </>
            )}
            <Value name="XOR so far" bytes={step.sum} />
          </dl>
        </div>
      ))}
      <div class="panel">
        <Piece
          bytes={lastBlock}
          padFrom={length - steps.reduce((total, { piece }) => total + piece.length, 0)}
        />
        <dl class="values">
          <Value name="With the rest, padded, XORed in" bytes={cipherInput} />
          <Value name="Encrypted: the tag" bytes={tag} rounds={10} />
        </dl>
      </div>
    </div>
  );
}

function Value({
  name,
  bytes,
  rounds,
  stored,
}: {
  name: string;
  bytes: Uint8Array;
  rounds?: number;
  stored?: boolean;
}): VNode {
  return (
    <>
      <dt>
        {name}
        {rounds && (
          <span class="rounds">
            {stored ? (
              'from memory'
            ) : (
              <>
                <i style={{ width: `${rounds * 6}px` }} /> {rounds} rounds
              </>
            )}
          </span>
        )}
      </dt>
      <dd>
        <Hex bytes={bytes} />
      </dd>
    </>
  );
}

const curves = [
  ['lightmac', 'LightMAC', 'lightmac'],
  ['elimac', 'EliMAC', 'elimac'],
  ['precomputed', 'EliMAC, precomputed', 'elimac'],
] as const;

export function RoundsFigure(): VNode {
  const job = useLiveJob<Api, RoundCounts>(StartWorker, (api) => api.countRounds(), []);
  const counts = job.result.value ?? [];
  return (
    <Figure
      title="AES rounds as the message grows"
      caption="Counted by tagging a message of each length."
    >
      <JobStatus job={job} />
      <Chart
        title="AES rounds against length"
        height={220}
        x={{ label: 'Message bytes' }}
        y={{ label: 'AES rounds' }}
        series={curves.map(([field, name, colour]) => ({
          name,
          colour,
          points: counts.map((count) => [count.bytes, count[field]]),
        }))}
      />
    </Figure>
  );
}
