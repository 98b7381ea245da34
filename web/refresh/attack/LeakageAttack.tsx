import './attack.css';
import type { VNode } from 'preact';
import { Chart } from '../../components/Chart.js';
import { Controls, Slider } from '../../components/controls.js';
import { JobStatus } from '../../components/JobStatus.js';
import { Columns, Figure, Stat, Stats } from '../../components/page.js';
import { Player } from '../../components/Player.js';
import { bitAt } from '../../lib/bits.js';
import { useLiveJob } from '../../lib/jobs.js';
import { valuesOf } from '../../lib/settings.js';
import { currentNotes, takeNotes } from '../models/bounded-leakage.js';
import { settings } from '../settings.js';
import type { Api } from '../worker.js';
import StartWorker from '../worker.js?worker';
import { BitGrid } from './BitGrid.js';
import type { Attack } from './experiment.js';
import { Fate } from './Fate.js';
import { provenBits } from './limit.js';

export function LeakageAttack(): VNode {
  const setup = valuesOf(settings, 'curve', 'seed', 'bits');
  const job = useLiveJob<Api, Attack>(
    StartWorker,
    (api, report) => api.attack(setup, report),
    Object.values(setup),
  );
  const attack = job.result.value;
  const limit = provenBits(setup.curve);
  return (
    <Figure
      title="The attacker’s notebook"
      uses={[settings.curve, settings.seed]}
      model="The keys, the tags and the verifier are real. The leak is modelled: on each call the attacker reads the next few bits of each share, without error."
    >
      <Controls>
        <Slider
          label="Bits leaked per share and call"
          setting={settings.bits}
          hint={`${setup.bits > limit ? 'Beyond' : 'Within'} what the proof allows on this curve: ${limit} bits`}
        />
      </Controls>
      <JobStatus job={job} label="Watching the devices" />
      {attack && <Notebooks attack={attack} />}
    </Figure>
  );
}

function Notebooks({ attack }: { attack: Attack }): VNode {
  const last = attack.off.calls.length;
  const call = Math.min(settings.call.value, last);
  const sample = (label: string, age: number): VNode => (
    <BitGrid
      label={label}
      cells={[
        { bit: 1, age },
        { bit: 0, age },
      ]}
    />
  );
  return (
    <>
      <Player
        label="Call"
        setting={settings.call}
        last={last}
        intervalMs={Math.min(700, 12_000 / last)}
      />
      <Columns>
        <Notebook attack={attack} device="off" call={call} />
        <Notebook attack={attack} device="on" call={call} />
      </Columns>
      <ul class="bit-legend">
        <li>{sample('Squares', 0)} 1 and 0, from the share in use</li>
        <li>{sample('Circles', 1)} stale: from a share that is gone</li>
        <li>{sample('Faint circles', 6)} older still</li>
      </ul>
      <Chart
        title="Current bits against calls"
        height={120}
        x={{ label: 'Calls watched' }}
        y={{
          label: 'Current bits of each share',
          domain: [0, 8 * attack.shareBytes],
          ticks: [0, 4 * attack.shareBytes, 8 * attack.shareBytes],
        }}
        series={(['on', 'off'] as const).map((device) => ({
          name: `Refresh ${device}`,
          colour: device === 'on' ? 'safe' : 'attack',
          points: attack[device].moments.map(({ current }, i) => [i, current]),
        }))}
        rules={[{ label: 'now', x: call }]}
      />
    </>
  );
}

function Notebook({
  attack,
  device,
  call,
}: {
  attack: Attack;
  device: 'on' | 'off';
  call: number;
}): VNode {
  const calls = attack[device].calls.slice(0, call);
  const { current, forgery } = attack[device].moments[call];
  const notes = takeNotes(calls, attack.bits, attack.shareBytes);
  const isCurrent = currentNotes(notes, calls);
  const read = notes.readOn.filter(Boolean).length;
  const grid = (name: string, bytes: Uint8Array): VNode => (
    <div class="noted">
      <span aria-hidden="true">{name}</span>
      <BitGrid
        label={`Notes on ${name}: ${read} bits read, of which ${current} are current`}
        cells={notes.readOn.map((readOn, i) =>
          readOn ? { bit: bitAt(bytes, i), age: isCurrent[i] ? 0 : call - readOn } : undefined,
        )}
      />
    </div>
  );
  return (
    <div class="panel" data-refresh={device}>
      <h3>Refresh {device}</h3>
      {grid('S₁', notes.first)}
      {grid('S₂', notes.second)}
      <Stats>
        <Stat label="Positions read">
          {read} of {notes.readOn.length}
        </Stat>
        <Stat label="Still current">{current}</Stat>
      </Stats>
      <p class="forgery" role="status">
        <Fate forgery={forgery} target={attack.target} stale={2 * (read - current)} />
      </p>
    </div>
  );
}
