import { bounds, type BoundDescription } from 'cofferdam/bounds';
import type { ComponentChildren, VNode } from 'preact';
import { Chart } from '../components/Chart.js';
import { Choice, Controls } from '../components/controls.js';
import { Formula, Tex } from '../components/formula.js';
import { Columns, Figure, FinePrint } from '../components/page.js';
import { AttemptsSlider, LengthSlider } from './controls.js';
import { chosenUsage, colourOf, curveOf, oddsAxis, queriesAxis } from './macs.js';
import { settings } from './settings.js';

export function Printed(): VNode {
  const scheme = settings.scheme.value;
  const noncesRepeat = scheme === 'mac611-repeat';
  const mac = bounds[noncesRepeat ? 'mac611' : scheme];
  const curves = [false, true].map((printed) =>
    curveOf(mac, { ...chosenUsage(), noncesRepeat, printed }),
  );
  // Once both promise nothing, there is no more to compare.
  const end = Math.max(...curves.map((points) => points.findLastIndex(([, odds]) => odds < 0))) + 6;
  const [corrected, printed] = curves.map((points) => points.slice(0, end));
  return (
    <Figure
      title="Printed against corrected"
      uses={[settings.tag, settings.keys]}
      caption={`Source: ${mac.source}.`}
    >
      <Controls>
        <Choice label="Bound" setting={settings.scheme} />
        <LengthSlider />
        <AttemptsSlider />
      </Controls>
      <Chart
        title="Printed and corrected bounds"
        x={queriesAxis}
        y={oddsAxis(settings.keys.value)}
        series={[
          { name: 'Corrected', colour: colourOf(mac), points: corrected },
          {
            name: mac.heuristic ? 'Reconstructed, without attempts' : 'As printed',
            look: 1,
            points: printed,
          },
        ]}
        height={220}
      />
      <FinePrint title="The formulas, what changed, and what they assume">
        <p>
          Here <Tex of="q_v" /> counts the attempts at a forgery, and <Tex of="t" /> the bits of a
          tag.
        </p>
        <SmallPrint bound={{ ...mac, ...(noncesRepeat && bounds.mac611.noncesRepeat) }} />
      </FinePrint>
    </Figure>
  );
}

/** A bound's formulas, and all that it says about itself. */
export function SmallPrint({ bound }: { bound: BoundDescription }): VNode {
  const { formula, printedFormula, corrections, assumptions, heuristic } = bound;
  const panels = [
    {
      title: printedFormula ? 'Corrected' : 'The bound',
      formula,
      label: 'What changed',
      notes: corrections,
    },
    {
      title: heuristic ? 'Reconstructed' : 'As printed',
      formula: printedFormula,
      label: 'It assumes',
      notes: assumptions,
    },
  ];
  return (
    <>
      {panels.map(
        ({ title, formula }) =>
          formula && (
            <div key={title} class="panel bound-formula">
              <strong>{title}</strong>
              <Formula of={formula.latex} />
            </div>
          ),
      )}
      <Columns>
        {panels.map(
          ({ label, notes }) =>
            notes.length > 0 && (
              <div key={label} class="small-print">
                <strong>{label}</strong>
                <ul>
                  {notes.map((note) => (
                    <li key={note}>{raisePowers(note)}</li>
                  ))}
                </ul>
              </div>
            ),
        )}
      </Columns>
    </>
  );
}

/** The package's notes are plain text, which writes a power as `2^-50` or `2^(4L)`. */
function raisePowers(note: string): ComponentChildren {
  return note
    .split(/\^(-?\d+|\(\w+\))/)
    .map((piece, i) =>
      i % 2 ? <sup key={i}>{piece.replace('-', '−').replace(/[()]/g, '')}</sup> : piece,
    );
}
