import type { VNode } from 'preact';
import { Chart, type Series } from '../components/Chart.js';
import { Choice, Controls } from '../components/controls.js';
import { Figure, Table } from '../components/page.js';
import { formatBytes, formatDuration, formatRoughly } from '../lib/format.js';
import { ClockField, CoreChoice, formatMillions, modelled, secondsOf } from './controls.js';
import { distinct, rowsOn, variantName, type Row } from './data.js';
import { settings } from './settings.js';

export function LargeSchemes(): VNode {
  const rows = rowsOn(settings.core.value).filter(({ scheme }) => scheme === settings.scheme.value);
  return (
    <Figure
      title="Pairings and Merkle signatures"
      caption="A pairing variant is a curve and a sampler. A Merkle variant is a parameter set and, for signing, a traversal. LMS is a second standard, much like XMSS. MSS is the balanced traversal’s authors’ scheme, whose hash, MJH, is made from AES. Signatures vary in cost, so the mean and the worst are worked out from the schedule and the cost of a leaf."
      model={modelled}
    >
      <Controls>
        <Choice label="Scheme" setting={settings.scheme} />
        <CoreChoice />
        <ClockField />
      </Controls>
      {rows.length > 0 ? (
        <Operations rows={rows} />
      ) : (
        <p>This scheme has not been measured on this core.</p>
      )}
    </Figure>
  );
}

/** The results name an operation as the code does: `generateKey`, `sign-worst`. */
function inWords(operation: string): string {
  return operation.replace(/[A-Z]/g, ' $&').replace('-', ', ').toLowerCase();
}

function Operations({ rows }: { rows: Row[] }): VNode {
  const variants = distinct(rows.map(({ variant }) => variant));
  const series = distinct(rows.map(({ operation }) => operation)).map((name): Series => ({
    name: inWords(name),
    kind: 'bars',
    points: rows
      .filter(({ operation }) => operation === name)
      .map(({ variant, cycles }) => [variants.indexOf(variant), secondsOf(cycles)]),
  }));
  return (
    <>
      <Chart
        title="Time for each operation"
        x={{ label: 'Variant', categories: variants.map(variantName) }}
        y={{ label: 'Seconds', format: formatRoughly }}
        series={series}
        height={220}
      />
      <details>
        <summary>Cycles, instructions and memory</summary>
        <Table
          label="Operations"
          head={[
            'Variant',
            'Operation',
            'Time',
            'Cycles',
            'Instructions',
            'Flash',
            'Stack',
            'State',
          ]}
          rows={rows.map((row) => [
            variantName(row.variant),
            inWords(row.operation),
            formatDuration(secondsOf(row.cycles)),
            formatMillions(row.cycles),
            formatMillions(row.instructions),
            ...[row.flash, row.stack, row.ram].map(formatBytes),
          ])}
        />
      </details>
    </>
  );
}
