const RANDOMISER_AT = 4;
const chainAt = (chain) => 36 + 32 * chain;

export function forgeXmss(signatures, message, chains) {
  const forgery = signatures[0].signature.slice();
  const view = new DataView(forgery.buffer);
  const index = BigInt(view.getUint32(0));
  const digitsOf = (message, signature) =>
    chains.digits(message, { index, randomiser: signature.slice(RANDOMISER_AT, chainAt(0)) });

  const lowest = [];
  for (const { message, signature } of signatures) {
    digitsOf(message, signature).forEach((step, chain) => {
      if (lowest[chain]?.step <= step) return;
      lowest[chain] = { step, value: signature.slice(chainAt(chain), chainAt(chain + 1)) };
    });
  }

  for (let attempt = 0; ; attempt++) {
    view.setUint32(RANDOMISER_AT, attempt);
    const digits = digitsOf(message, forgery);
    if (lowest.some(({ step }, chain) => digits[chain] < step)) continue;
    lowest.forEach(({ step, value }, chain) => {
      const walked = chains.walk(value, { index, chain, from: step, to: digits[chain] });
      forgery.set(walked, chainAt(chain));
    });
    return forgery;
  }
}
