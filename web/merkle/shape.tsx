import type { VNode } from 'preact';
import { Field, Slider } from '../components/controls.js';
import { useEntry } from '../components/entries.js';
import { settings } from './settings.js';
import { resolveCuts, type Shape, type TraversalKind } from './traversals.js';

export type ShapeSettings = Pick<typeof settings, 'height' | 'k' | 'cuts'>;

export const treeShape: ShapeSettings = settings;
export const chartShape: ShapeSettings = {
  height: settings.chartHeight,
  k: settings.chartK,
  cuts: settings.chartCuts,
};

/** Where K or the cuts do not fit the height. */
function clashesOf({ height, k, cuts }: ShapeSettings): { k?: string; cuts?: string } {
  const tooHigh = resolveCuts(cuts.value, height.value).some((cut) => cut >= height.value);
  return {
    k: k.value > height.value ? `K cannot exceed the height, ${height.value}.` : undefined,
    cuts: tooHigh ? `Every cut must lie below the height, ${height.value}.` : undefined,
  };
}

/** The shape that the settings give. What clashes is cut to fit, and its figure is then stale. */
export function shapeOf({ height, k, cuts }: ShapeSettings): Shape {
  return {
    height: height.value,
    k: Math.min(k.value, height.value),
    cuts: resolveCuts(cuts.value, height.value).filter((cut) => cut < height.value),
  };
}

/** Makes a figure depend on a shape whose controls stand in another. */
export function DependsOnShape({ of }: { of: ShapeSettings }): null {
  const clashes = clashesOf(of);
  useEntry({ setting: of.height, label: 'Height, H', problem: of.height.problem });
  useEntry({ setting: of.k, label: 'K', problem: of.k.problem ?? clashes.k });
  useEntry({ setting: of.cuts, label: 'Cuts', problem: of.cuts.problem ?? clashes.cuts });
  return null;
}

/** With a `kind`, only the controls that it needs. */
export function ShapeControls({ of, kind }: { of: ShapeSettings; kind?: TraversalKind }): VNode {
  const { height, k, cuts } = of;
  const clashes = clashesOf(of);
  const heights = resolveCuts(cuts.value, height.value).join(', ');
  return (
    <>
      <Slider
        label="Height, H"
        setting={height}
        hint={`${(2 ** height.value).toLocaleString('en')} signatures`}
      />
      {kind !== 'banded' && (
        <Slider
          label="Top levels stored, K"
          setting={k}
          problem={k.problem ?? clashes.k}
          hint="For BDS and balanced"
        />
      )}
      {(kind ?? 'banded') === 'banded' && (
        <Field
          label="Cuts"
          setting={cuts}
          problem={cuts.problem ?? clashes.cuts}
          hint={
            heights
              ? `Bands meet at ${heights}. Type heights, none or auto`
              : 'One band: every right node is stored'
          }
        />
      )}
    </>
  );
}
