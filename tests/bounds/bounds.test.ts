import { bounds, curves } from 'cofferdam/bounds';
import fc from 'fast-check';
import katex from 'katex';
import { describe, expect, test } from 'vitest';
import { failure } from '../support/errors.js';

fc.configureGlobal({ seed: 611, numRuns: 300 });

const count = (maxBits) =>
  fc.oneof(
    fc.integer({ min: 0, max: 3 }),
    fc.integer({ min: 0, max: 100 * maxBits }).map((bits) => Math.floor(2 ** (bits / 100))),
  );

/** A usage of `bound`, with counts up to `2 ** maxBits`. */
function usages(bound, maxBits) {
  const inputs = {
    queries: count(maxBits),
    messageBytes: count(maxBits / 2),
    forgeryAttempts: count(maxBits / 2),
    hashQueries: count(maxBits),
    keys: count(maxBits / 4),
    leakedBits: fc.integer({ min: 0, max: maxBits }),
    tagLength: fc.integer({ min: 8, max: 16 }),
    bits: fc.integer({ min: 32, max: 256 }),
    log2Epsilon: fc.integer({ min: -256, max: 0 }),
    log2Tbdh: fc.integer({ min: -256, max: 0 }),
    curve: fc.constantFrom(...Object.keys(curves)),
    noncesRepeat: fc.boolean(),
    printed: fc.boolean(),
    interval: fc.integer({ min: 1, max: 1024 }),
    messageBlocks: count(maxBits / 2),
    chunkBlocks: fc.integer({ min: 1, max: 4096 }),
    log2Delta: fc.integer({ min: -3200, max: -3100 }).map((hundredths) => hundredths / 100),
    ...(bound === bounds.elihash && { bits: fc.constant(32) }),
  };
  return fc.record<Record<string, number>>(
    Object.fromEntries(bound.inputs.map((name) => [name, inputs[name]])),
  );
}

const anyUsage = (bound) => fc.oneof(usages(bound, 40), usages(bound, 256));

/** Evaluates the formula that a bound displays, in ordinary doubles: a model of its code. */
function displayed(bound, usage) {
  const forms = usage.noncesRepeat ? bound.noncesRepeat : bound;
  const { text } = (usage.printed && forms.printedFormula) || forms.formula;
  const letters = {
    q: usage.queries,
    qv: usage.forgeryAttempts,
    qh: usage.hashQueries,
    rho: Math.max(1, usage.messageBlocks ?? Math.ceil(usage.messageBytes / bound.blockBytes)),
    d: usage.interval,
    lambda: usage.chunkBlocks,
    delta: 2 ** usage.log2Delta,
    ceil: Math.ceil,
    t: 8 * usage.tagLength,
    L: usage.leakedBits,
    r: 2 ** curves[usage.curve]?.log2Order,
    tbdh: 2 ** usage.log2Tbdh,
    eps: 2 ** usage.log2Epsilon,
    n: usage.bits,
    C: (x) => (x * (x - 1)) / 2,
    min: Math.min,
    sqrt: Math.sqrt,
  };
  const formula = new Function(...Object.keys(letters), `return ${text.replaceAll('^', '**')}`);
  return Math.min(0, Math.log2((usage.keys ?? 1) * formula(...Object.values(letters))));
}

describe.for(Object.keys(bounds))('%s', (name) => {
  const bound = bounds[name];

  test('computes the formula that it displays', () => {
    fc.assert(
      fc.property(usages(bound, 40), (usage) => {
        expect(bound.log2Advantage(usage)).toBeCloseTo(displayed(bound, usage), 6);
      }),
    );
  });

  test('is never NaN or above 0, and is monotone in each input', () => {
    fc.assert(
      fc.property(anyUsage(bound), anyUsage(bound), (usage, other) => {
        for (const input of bound.inputs.filter((input) => typeof usage[input] === 'number')) {
          const values = [usage[input], other[input]].sort((a, b) => a - b);
          if (input === 'bits') values.reverse();
          // Longer chunks have more roots each, but there are fewer of them.
          if (input === 'chunkBlocks' && name === 'xpoly') continue;
          // A longer tag is harder to guess, but shows more of EliMAC's last block.
          if (input === 'tagLength' && name === 'elimac') continue;
          if (input === 'tagLength') values.reverse();
          const [low, high] = values.map((x) => bound.log2Advantage({ ...usage, [input]: x }));
          expect(high).toBeLessThanOrEqual(0);
          expect(low).toBeLessThanOrEqual(high + 1e-9);
        }
      }),
    );
  });

  const inverses = Object.entries({ maxQueries: 'queries', maxLeakedBits: 'leakedBits' });
  test.for(inverses.filter(([method]) => method in bound))('%s is tight', ([method, unknown]) => {
    fc.assert(
      fc.property(anyUsage(bound), fc.integer({ min: -130, max: 0 }), (usage, log2Risk) => {
        const at = (value) => bound.log2Advantage({ ...usage, [unknown]: value });
        const known = Object.fromEntries(Object.entries(usage).filter(([key]) => key !== unknown));
        const most = bound[method]({ ...known, log2Risk });
        if (most > 0) expect(at(Math.min(most, 2 ** 512))).toBeLessThanOrEqual(log2Risk);
        const next = Math.max(most + 1, Math.ceil(most * (1 + 1e-12)));
        if (most < Infinity) expect(at(next)).toBeGreaterThan(log2Risk);
      }),
    );
  });

  test('has formulas that typeset, a source and assumptions', () => {
    const { formula, printedFormula = formula, noncesRepeat = {} } = bound;
    for (const { latex } of [formula, printedFormula, ...Object.values(noncesRepeat)]) {
      expect(katex.renderToString(latex, { strict: 'error' })).toContain('<math');
    }
    expect(bound.source).not.toBe('');
    expect(bound.assumptions).not.toEqual([]);
    expect(bound.corrections.length > 0).toBe('printedFormula' in bound);
    expect(bound.heuristic).toBe(name === 'elimac');
  });
});

describe('known answers', () => {
  test("MAC611's paper: 2^64 queries of 2^64 blocks give about 2^-32", () => {
    const usage = { queries: 2 ** 64, messageBytes: 7 * 2 ** 64, printed: true };
    expect(bounds.mac611.log2Advantage(usage)).toBeCloseTo(-32, 2);
  });

  test('a forgery at 2^-51 breaks the printed repeated-nonce bound, and not the corrected one', () => {
    const usage = { queries: 1, messageBytes: 7168, noncesRepeat: true };
    expect(bounds.mac611.log2Advantage({ ...usage, printed: true })).toBeLessThan(-60);
    expect(bounds.mac611.log2Advantage(usage)).toBeGreaterThan(-51);
  });

  test('a subkey of 0 forges a 1 GiB message with probability 2^-43.6, once for each key', () => {
    const usage = { queries: 1, messageBytes: 2 ** 30 };
    expect(bounds.mac611.log2Advantage(usage)).toBeCloseTo(-43.6, 1);
    expect(bounds.mac611.log2Advantage({ ...usage, noncesRepeat: true })).toBeCloseTo(-43.6, 1);
    expect(bounds.mac611.log2Advantage({ ...usage, keys: 4 })).toBeCloseTo(-41.6, 1);
    expect(bounds.mac611.log2Advantage({ ...usage, printed: true })).toBeCloseTo(-50, 1);
  });

  test('MAC611 gets no more messages than it has nonces', () => {
    expect(bounds.mac611.maxQueries({ log2Risk: -10, messageBytes: 16 })).toBe(2 ** 64);
    expect(bounds.mac611.log2Advantage({ queries: 2 ** 65, messageBytes: 16 })).toBe(0);
  });

  test('the pairing MAC is no stronger than SHA-256 is against collisions', () => {
    const usage = { queries: 1, leakedBits: 0, curve: 'bn766', hashQueries: 2 ** 128 } as const;
    expect(bounds.pairingMac.log2Advantage(usage)).toBeCloseTo(-1, 6);
  });

  test("Theorem 1 gains PC-MAC's short messages a factor of d, and its long ones nothing", () => {
    const gain = (messageBytes) =>
      bounds.pcMacOriginal.log2Advantage({ queries: 2 ** 40, messageBytes }) -
      bounds.pcMac.log2Advantage({ queries: 2 ** 40, messageBytes });
    expect(gain(16)).toBeCloseTo(Math.log2(15), 2);
    expect(gain(2 ** 24)).toBeCloseTo(0, 2);
  });

  test("XPoly has MAC611's 2^-50 until its chunks add up, and a sum of polynomials stays flat", () => {
    const at = (bound) =>
      [1, 2 ** 40].map((messageBlocks) => bound.log2Advantage({ messageBlocks }));
    expect(at(bounds.xpoly)).toEqual([-50, expect.closeTo(-31, 4)]);
    expect(at(bounds.sumOfPolynomials)).toEqual([-51, -51]);
  });

  test("EliHash raises its subkeys' bias to the message's length", () => {
    const usage = { messageBlocks: 2 ** 32, bits: 128, log2Epsilon: -113 };
    expect(bounds.elihash.log2Advantage({ ...usage, log2Delta: -128 })).toBe(-113);
    expect(bounds.elihash.log2Advantage({ ...usage, log2Delta: -128 + 2 ** -30 })).toBe(-109);
    expect(() => bounds.elihash.log2Advantage({ ...usage, log2Delta: -129 })).toThrow(
      failure('INVALID_ARGUMENT', /log2Delta to be at least -128/),
    );
  });

  test("EliMAC's slides: 56 bits", () => {
    const most = bounds.elimac.maxQueries({ log2Risk: -1, messageBytes: 16 });
    expect(Math.floor(Math.log2(most))).toBe(56);
  });

  test("the pairing MAC's Table 4 allows (log r - 2 log q - n)/2 bits, and its theorem fewer", () => {
    const usage = { log2Risk: -80, queries: 2 ** 30, curve: 'bn254n' } as const;
    expect(bounds.pairingMac.maxLeakedBits({ ...usage, printed: true })).toBe(56);
    expect(bounds.pairingMac.maxLeakedBits({ ...usage, log2Tbdh: -200 })).toBe(22);
  });

  test('GMAC ends at the birthday bound, where doubles cannot tell 1 - q/2^128 from 1', () => {
    const at = (queries) => bounds.gmac.log2Advantage({ queries, messageBytes: 16 });
    expect(at(2 ** 64)).toBeCloseTo(-128 + Math.LOG2E / 2, 6);
    expect([2 ** 70, 2 ** 128, 2 ** 256].map(at)).toEqual([0, 0, 0]);
  });

  test('the defaults are one attempt, one key, a full tag and the default curve', () => {
    const usage = { queries: 5, messageBytes: 100 };
    expect(bounds.chaskey.log2Advantage(usage)).toBe(
      bounds.chaskey.log2Advantage({ ...usage, forgeryAttempts: 1, keys: 1, tagLength: 16 }),
    );
    expect(bounds.pairingMac.log2Advantage({ queries: 7, leakedBits: 1 })).toBe(4 + 3 + 1 - 126);
  });

  test('no usage is safe below the floor, or past the block counter', () => {
    expect(bounds.mac611.maxQueries({ log2Risk: -51, messageBytes: 7 })).toBe(0);
    expect(bounds.lightmac.maxQueries({ log2Risk: -32, messageBytes: 2 ** 36 })).toBe(0);
  });
});

describe('bad input', () => {
  const usage = { queries: 1, messageBytes: 1 };

  test.for([-1, 0.5, NaN, Infinity, 2 ** 513, '1', 1n, null])('the count %s is refused', (bad) => {
    const refused = (bound, good, name) =>
      expect(() => bound.log2Advantage({ ...good, [name]: bad })).toThrow(
        failure('INVALID_ARGUMENT', new RegExp(`${name} to be a whole number`)),
      );
    for (const name of ['queries', 'messageBytes', 'forgeryAttempts', 'keys']) {
      refused(bounds.elimac, usage, name);
    }
    for (const name of ['queries', 'leakedBits', 'forgeryAttempts', 'hashQueries']) {
      refused(bounds.pairingMac, { queries: 1, leakedBits: 1 }, name);
    }
    refused(bounds.wmac, { log2Epsilon: -60, bits: 64 }, 'queries');
  });

  test.for([
    ['chaskey', 'log2Advantage', { ...usage, tagLength: 7 }, /from 8 to 16, got 7/],
    ['chaskey', 'log2Advantage', { ...usage, tagLength: 128 }, /from 8 to 16, got 128/],
    ['mac611', 'log2Advantage', { ...usage, tagLength: 8 }, /Unknown option "tagLength"/],
    ['gmac', 'log2Advantage', { ...usage, noncesRepeat: true }, /Unknown option "noncesRepeat"/],
    ['gmac', 'log2Advantage', { ...usage, printed: 'no' }, /true or false/],
    ['gmac', 'log2Advantage', undefined, /queries .* got undefined/],
    ['gmac', 'maxQueries', { ...usage, log2Risk: -32 }, /Unknown option "queries"/],
    ['gmac', 'maxQueries', { messageBytes: 1, log2Risk: 2 ** -32 }, /logarithm .* such as -32/],
    ['gmac', 'maxQueries', { messageBytes: 1, log2Risk: NaN }, /log2Risk/],
    ['kem', 'log2Advantage', { queries: 1, leakedBits: 1, curve: 'bn254' }, /'bn254n'/],
    ['wmac', 'log2Advantage', { queries: 1, log2Epsilon: 60, bits: 64 }, /log2Epsilon/],
  ] as const)('%s.%s refuses %o', ([name, method, input, message]) => {
    expect(() => bounds[name][method](input)).toThrow(failure('INVALID_ARGUMENT', message));
  });
});
