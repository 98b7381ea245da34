import { Chart } from '../../components/Chart.js';
import { seededRandom } from '../../lib/random.js';
import { powerTrace } from '../../refresh/models/power-trace.js';
import { multiplyNaively } from '../../refresh/models/toy-samplers.js';
import { READ_SCALAR } from '../limits.js';
import type { Task } from '../task.js';

const example = powerTrace(multiplyNaively(0b1011).operations, READ_SCALAR.noise, seededRandom(1));

export const task: Task = {
  story: (
    <>
      <p>
        A chip multiplies a point by a secret whole number, the scalar. It skips the scalar’s
        leading 1. For each bit after that it doubles the point, and if the bit is 1 it then adds.
      </p>
      <p>
        In this model of its power, a doubling is a pulse of 7 samples and an addition is one of 18.
        Pulses have height 1, and the 7 samples between them have height 0. Every sample carries
        noise with a standard deviation of {READ_SCALAR.noise}. Here is the scalar 1011 in binary:
      </p>
      <Chart
        title="The trace of the scalar 1011"
        height={110}
        x={{ label: 'Sample' }}
        y={{ label: 'Power', ticks: [0, 1] }}
        series={[
          {
            name: 'Power',
            colour: 'attack',
            fine: true,
            points: example.samples.map((power, i) => [i, power]),
          },
        ]}
      />
    </>
  ),
  passes: `you read all of ${READ_SCALAR.traces} new traces, of scalars with up to ${READ_SCALAR.maxBits} bits`,
  stub: `// trace: an array of samples.
// Return the scalar, as a number.
function readScalar(trace) {
  let scalar = 1;

  return scalar;
}
`,
  hints: [
    'First turn the trace into a list of pulse lengths. Then start from 1: double at a short pulse, and add 1 at a long one.',
    'About one sample in 160 falls on the wrong side of 0.5, and a trace has hundreds. One such sample can cut a pulse in two.',
    'Replace each sample by the mean of the five around it. Let a pulse begin when that rises above 0.65, and end when it falls below 0.35.',
  ],
};
