import type { VNode } from 'preact';
import { Chart } from '../components/Chart.js';
import { Choice, Controls } from '../components/controls.js';
import { Figure, Table } from '../components/page.js';
import { formatNumber } from '../lib/format.js';
import { CoreChoice, LengthChoice, modelled } from './controls.js';
import { buildName, cpuOf, published, timingOf, variantName, type PaperRow } from './data.js';
import { settings } from './settings.js';

const caveats = {
  mac611:
    'Both columns assume the fast multiplier. Only the Poly1305 and GMAC rows run the same code in both, apart from one call of the cipher.',
  'pairing-mac': 'Ours are for an M4 that never waits for its flash, with other field arithmetic.',
  kem: 'That is a Cortex-M3, and ours are for an M4, whose long multiply is faster.',
  merkle:
    'That is an 8-bit chip with an AES engine, and ours are for an M4 without one. Compare BDS with balanced in each column, and not the columns with each other.',
};

export function Papers(): VNode {
  const paper = settings.paper.value;
  const { authors, boards, note = '' } = published.papers[paper];
  const byCore = paper === 'mac611';
  const cpu = cpuOf(settings.core.value);
  const rows = published.rows.filter(
    (row) =>
      row.paper === paper &&
      (!byCore || (row.cpu === cpu && row.bytes === Number(settings.bytes.value))),
  );
  const board = byCore ? boards[cpu] : Object.values(boards).join();
  return (
    <Figure
      title="The papers’ figures beside ours"
      caption={`${authors} measured on the ${board}. ${caveats[paper]} ${note} Short calls model 10 to 20% low.`}
      model={modelled}
    >
      <Controls>
        <Choice label="Paper" setting={settings.paper} />
        {byCore && <CoreChoice />}
        {byCore && <LengthChoice />}
      </Controls>
      {rows.length > 0 ? (
        <SideBySide rows={rows} />
      ) : (
        <p>The paper has no figures for this length.</p>
      )}
    </Figure>
  );
}

function labelOf(row: PaperRow): string {
  return (
    row.label ?? (row.bytes ? buildName(row) : `${variantName(row.variant)}, ${row.operation}`)
  );
}

function SideBySide({ rows }: { rows: PaperRow[] }): VNode {
  // The M4 stands in for the cores that are not modelled.
  const pairs = rows.map((theirs) => ({
    theirs,
    ours: timingOf({ ...theirs, cpu: theirs.cpu === 'm0plus' ? 'm0plus' : 'm4' }),
  }));
  const both = pairs.flatMap(({ theirs, ours }) =>
    ours && theirs.cycles
      ? [{ label: labelOf(theirs).split(',')[0], paper: theirs.cycles, ours: ours.cycles }]
      : [],
  );
  const withFlash = rows.some(({ flash }) => flash);
  const cell = (value?: number): string => (value === undefined ? '–' : formatNumber(value));
  return (
    <>
      {both.length > 0 && (
        <Chart
          title="Cycles in the paper and here"
          x={{ label: 'What was run', categories: both.map(({ label }) => label) }}
          y={{ label: 'Cycles' }}
          series={[
            {
              name: 'The paper, measured',
              kind: 'bars',
              look: 1,
              points: both.map(({ paper }, i) => [i, paper]),
            },
            {
              name: 'Ours, modelled',
              kind: 'bars',
              look: 0,
              points: both.map(({ ours }, i) => [i, ours]),
            },
          ]}
          height={200}
        />
      )}
      <Table
        label="Papers"
        head={[
          'What was run',
          rows[0].cycles ? 'Their cycles' : 'Their time',
          'Our cycles',
          'Our instructions',
          ...(withFlash ? ['Their flash', 'Our flash'] : []),
        ]}
        rows={pairs.map(({ theirs, ours }) => [
          labelOf(theirs),
          theirs.cycles ? cell(theirs.cycles) : `${cell(theirs.milliseconds)} ms`,
          ...[
            ours?.cycles,
            ours?.instructions,
            ...(withFlash ? [theirs.flash, ours?.flash] : []),
          ].map(cell),
        ])}
      />
    </>
  );
}
