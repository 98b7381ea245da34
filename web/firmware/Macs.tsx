import type { VNode } from 'preact';
import { Chart, type Series } from '../components/Chart.js';
import { Controls } from '../components/controls.js';
import { Columns, Figure, Table } from '../components/page.js';
import { formatDuration, formatNumber, formatRoughly, plural } from '../lib/format.js';
import {
  ClockField,
  CoreChoice,
  formatClock,
  LengthChoice,
  modelled,
  secondsOf,
} from './controls.js';
import {
  buildName,
  colourOf,
  lengths,
  results,
  rivalTagsOn,
  tagsOn,
  type Core,
  type Row,
} from './data.js';
import { settings } from './settings.js';

function withRivals(core: Core, length?: number): Row[] {
  return [...tagsOn(core, length), ...rivalTagsOn(core, length)];
}

export function MacCycles(): VNode {
  const core = settings.core.value;
  const length = Number(settings.bytes.value);
  const rows = withRivals(core);
  const series = withRivals(core, length).map((build): Series => ({
    name: buildName(build),
    colour: colourOf(build),
    points: rows
      .filter((row) => buildName(row) === buildName(build))
      .map(({ bytes, cycles }) => [bytes, cycles]),
  }));
  return (
    <Figure
      title="The cost of one tag"
      caption={`Built with ${results.compiler}, and run in Renode ${results.renode}.`}
      model={modelled}
    >
      <Controls>
        <CoreChoice />
      </Controls>
      <Chart
        title="Cycles by message length"
        x={{
          label: 'Message bytes',
          scale: 'log',
          ticks: lengths,
          domain: [0.8 * Math.min(...lengths), 1.25 * Math.max(...lengths)],
        }}
        y={{ label: 'Modelled cycles', scale: 'log' }}
        series={series}
        height={380}
      />
      <Controls>
        <LengthChoice />
        <ClockField />
      </Controls>
      <Table
        label="Tags"
        head={['Build', `Time at ${formatClock()}`, 'Cycles', 'Instructions', 'Cycles a byte']}
        rows={withRivals(core, length).map((row) => [
          buildName(row),
          formatDuration(secondsOf(row.cycles)),
          formatNumber(row.cycles),
          formatNumber(row.instructions),
          formatRoughly(row.cycles / length),
        ])}
      />
    </Figure>
  );
}

export function MacMemory(): VNode {
  const rows = withRivals(settings.core.value, Number(settings.bytes.value));
  const chart = (title: string, of: 'flash' | 'stack'): VNode => (
    <Chart
      title={title}
      x={{ label: 'Build', categories: rows.map(buildName) }}
      y={{ label: `${title}, in bytes` }}
      series={[{ name: title, kind: 'bars', points: rows.map((row, i) => [i, row[of]]) }]}
      height={180}
    />
  );
  return (
    <Figure
      title="The room that a MAC takes"
      caption="Flash is the scheme’s own code and constants, its cipher included. State is the RAM that its key and tables keep. Stack is the deepest that the run went."
    >
      <Controls>
        <CoreChoice />
        <LengthChoice />
      </Controls>
      <Columns>
        {chart('Flash', 'flash')}
        {chart('Stack', 'stack')}
      </Columns>
      <Table
        label="Memory"
        head={['Build', 'Flash', 'Stack', 'State']}
        rows={rows.map((row) => [
          buildName(row),
          ...[row.flash, row.stack, row.ram].map((bytes) => plural(bytes, 'byte')),
        ])}
      />
    </Figure>
  );
}
