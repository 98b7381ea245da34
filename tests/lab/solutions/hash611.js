const P = 2n ** 61n - 1n;

export function hash611(message, h) {
  const words = [];
  for (let start = 0; start < message.length; start += 7) {
    const bytes = message.subarray(start, start + 7);
    words.push(bytes.reduceRight((word, byte) => (word << 8n) | BigInt(byte), 0n));
  }
  words.push(BigInt(message.length));
  return words.reduce((x, word) => ((x + word) * h) % P, 0n);
}
