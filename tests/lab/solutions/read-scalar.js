export function readScalar(trace) {
  let scalar = 1;
  let start;
  for (let i = 0; i + 5 <= trace.length; i++) {
    const level = trace.slice(i, i + 5).reduce((a, b) => a + b) / 5;
    // Two thresholds keep noise on an edge from making two pulses of one.
    if (start === undefined && level > 0.65) start = i;
    if (start !== undefined && level < 0.35) {
      if (i - start > 12) scalar += 1;
      else if (i - start > 2) scalar *= 2;
      start = undefined;
    }
  }
  return scalar;
}
