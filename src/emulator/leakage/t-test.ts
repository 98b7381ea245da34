/** The chance that a function with no leak fails the test, at any of its samples. */
const FALSE_ALARMS = 1e-5;

/** Welch's t-test at each sample, between two classes of trace. It keeps sums, and no traces. */
export class TTest {
  private readonly classes;

  constructor(readonly samples: number) {
    const zeros = (): Float64Array => new Float64Array(samples);
    this.classes = [0, 1].map(() => ({ count: 0, sums: zeros(), squares: zeros() }));
  }

  add(trace: Float32Array, isFixed: boolean): void {
    const totals = this.classes[isFixed ? 0 : 1];
    const { sums, squares } = totals;
    totals.count++;
    for (let i = 0; i < this.samples; i++) {
      sums[i] += trace[i];
      squares[i] += trace[i] * trace[i];
    }
  }

  /** Positive where the fixed class has the greater mean. */
  statistics(): Float64Array {
    return new Float64Array(this.samples).map((_, sample) => {
      const [fixed, random] = this.moments(sample);
      const error = Math.sqrt(fixed.variance / fixed.count + random.variance / random.count);
      return (fixed.mean - random.mean) / error;
    });
  }

  /** Whether some sample varies clearly less in the fixed class, and so depends on the secret. */
  spreadsDiffer(): boolean {
    return this.classes[0].sums.some((_, sample) => {
      const [fixed, random] = this.moments(sample);
      const error = Math.sqrt(2 / fixed.count + 2 / random.count);
      return Math.log(random.variance / fixed.variance) > 6 * error;
    });
  }

  private moments(sample: number): { count: number; mean: number; variance: number }[] {
    return this.classes.map(({ count, sums, squares }) => {
      const mean = sums[sample] / count;
      const variance = (squares[sample] - count * mean ** 2) / (count - 1);
      // Without noise a class can be constant. It then counts as if one trace were a bit off.
      return { count, mean, variance: Math.max(variance, 1 / count) };
    });
  }
}

/**
 * The |t| above which a sample leaks. The customary 4.5 is right for one sample, and among millions
 * chance alone passes it. So the false alarms are shared out among the samples (Bonferroni), and
 * the normal quantile is widened to Student's for the number of traces in a class.
 */
export function thresholdFor(samples: number, tracesPerClass: number): number {
  const tail = FALSE_ALARMS / samples;
  // This far out, the two tails of the normal distribution hold just under 2 * density(z) / z.
  let z = 4.5;
  for (let i = 0; i < 20; i++) z = Math.sqrt(-2 * Math.log(tail * z * Math.sqrt(Math.PI / 2)));
  const freedom = tracesPerClass - 1;
  const student = Math.sqrt(freedom * Math.expm1(z ** 2 / (freedom - 0.5)));
  return Math.max(4.5, Math.ceil(100 * student) / 100);
}

/**
 * Enough traces for a pass to mean something. A random byte's weight has mean 4 and variance 2, and
 * the t that it is expected to give against a fixed 0 must clear the threshold by 3 deviations.
 */
export function tracesToSeeAByte(samples: number, noise: number): number {
  const expected = (perClass: number): number => 4 * Math.sqrt(perClass / (2 + 2 * noise ** 2));
  let perClass = 4;
  while (expected(perClass) < thresholdFor(samples, perClass) + 3)
    perClass = Math.ceil(1.1 * perClass);
  return 2 * perClass;
}
