import { sbox, weight } from 'lab/aes';

// With a mean of 0 and a length of 1, the correlation of two lists is their dot product.
function normalise(values) {
  const mean = values.reduce((a, b) => a + b) / values.length;
  const length = Math.hypot(...values.map((value) => value - mean));
  return Float64Array.from(values, (value) => (value - mean) / length);
}

function dot(a, b) {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

export function cpa(traces, inputs) {
  const columns = traces[0].map((_, sample) => normalise(traces.map((trace) => trace[sample])));
  return Uint8Array.from({ length: 16 }, (_, i) => {
    const scores = Array.from({ length: 256 }, (_, guess) => {
      const predicted = normalise(inputs.map((input) => weight(sbox[input[i] ^ guess])));
      return Math.max(...columns.map((column) => dot(predicted, column)));
    });
    return scores.indexOf(Math.max(...scores));
  });
}
