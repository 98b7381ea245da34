import type { VNode } from 'preact';
import { Controls, Field, Slider, Toggle } from '../../components/controls.js';
import { Figure, Narration, Verdict } from '../../components/page.js';
import { seededRandom } from '../../lib/random.js';
import { valuesOf } from '../../lib/settings.js';
import { powerTrace } from '../models/power-trace.js';
import { formatPoint, logarithm, multiples, ORDER, type ToyPoint } from '../models/toy-curve.js';
import { multiplyNaively } from '../models/toy-samplers.js';
import { settings } from '../settings.js';
import { TraceChart } from './TraceChart.js';

/** A smaller scalar would leave too few pulses to be worth reading. */
const SMALLEST = 32;

export function ReadTheScalar(): VNode {
  const { seed, noise, labels, reading } = valuesOf(settings, 'seed', 'noise', 'labels', 'reading');
  const random = seededRandom(seed + 1000 * settings.trace.value);
  const { point, operations } = multiplyNaively(SMALLEST + random.below(ORDER - SMALLEST));
  const another = (): void => {
    settings.trace.value += 1;
    settings.reading.reset();
  };
  return (
    <Figure
      title="Read the secret off one trace"
      uses={[settings.seed]}
      model="Naive square-and-multiply on the toy curve: a short pulse for a doubling (D), a long one for an addition (A), and Gaussian noise."
    >
      <TraceChart
        title="Trace of square-and-multiply"
        trace={powerTrace(operations, noise, random)}
        height={140}
        labelled={labels}
      />
      <Controls>
        <Field label="Your reading of k" setting={settings.reading} />
        <Field label="Trace" setting={settings.trace}>
          <button onClick={another}>Another</button>
        </Field>
        <Slider label="Noise" setting={settings.noise} step={0.02} />
        <Toggle label="Name the pulses" setting={settings.labels} />
      </Controls>
      <Narration>
        <Reply reading={reading} point={point} />
      </Narration>
    </Figure>
  );
}

function Reply({ reading, point }: { reading?: number; point: ToyPoint }): VNode {
  if (reading === undefined)
    return (
      <>
        Start from 1. Double it at each short pulse, and add 1 at each long one. Where do you end?
      </>
    );
  const right = reading === logarithm(point);
  return (
    <>
      <Verdict good={right}>
        {reading}G = {formatPoint(multiples[reading])}
        {right ? ', which is R.' : ', which is not R.'}
      </Verdict>{' '}
      {right
        ? `One trace gave away every bit of k: ${reading.toString(2)} in binary.`
        : 'Start from 1, double at a short pulse, and add 1 at a long one.'}
    </>
  );
}
