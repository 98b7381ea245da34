import { exercise } from '../exercise/Exercise.js';
import { at, type Placing } from '../exercise/question.js';
import { formatDuration, formatNumber, formatRoughly } from '../lib/format.js';
import { range } from '../lib/range.js';
import { cores, lengths, tagsOn, timingOf, type Core, type Row } from './data.js';
import { settings } from './settings.js';

const { seed } = settings;

function mac611On(core: Core, bytes: number): Record<string, Row> {
  return Object.fromEntries(
    tagsOn(core, bytes)
      .filter(({ scheme }) => scheme === 'mac611')
      .map((row) => [row.variant, row]),
  );
}

function macCase(core: Core, bytes: number): Placing[] {
  return [at(settings.core, core), at(settings.bytes, String(bytes))];
}

const toTenths = (value: number): number => Number(value.toFixed(1));

export const LengthExercise = exercise('firmware/length', { seed }, ({ pick }) => {
  const core = pick(['m4', 'm0plus'] as const);
  const build = pick(['fast', 'small']);
  const [short, long] = [56, pick([896, 7168])];
  return {
    text: `A message of ${formatNumber(long)} bytes is ${long / short} times as long as one of ${short}. On the ${cores[core]}, how many times as long does the ${build} build of MAC611 take to tag it?`,
    unit: 'times',
    share: 0.15,
    hint: 'Every tag pays for one call of the block cipher, however short its message.',
    solve() {
      const [few, many] = [short, long].map((bytes) => mac611On(core, bytes)[build].cycles);
      const perByte = (many - few) / (long - short);
      return {
        answer: toTenths(many / few),
        show: macCase(core, long),
        explanation: `The cycles go from ${formatNumber(few)} to ${formatNumber(many)}. A byte costs only ${formatRoughly(perByte)}, so about ${formatRoughly(few - short * perByte)} of the short tag’s cycles are fixed, mostly in the block cipher. For short messages, a figure in cycles a byte says little.`,
      };
    },
  };
});

export const MultiplierExercise = exercise('firmware/multiplier', { seed }, ({ pick }) => {
  const bytes = pick(lengths.filter((length) => length >= 56));
  const build = pick(['fast', 'small']);
  const [usual, slow] = [mac611On('m0plus', bytes), mac611On('m0plus-slow', bytes)];
  const products = (slow[build].cycles - usual[build].cycles) / 31;
  return {
    text: `On the Cortex-M0+, the ${build} build of MAC611 tags ${formatNumber(bytes)} bytes in ${formatNumber(usual[build].cycles)} cycles, with ${formatNumber(products)} multiplications. Some chips save silicon with a multiplier that takes 32 cycles, and not one. How many times as long does the tag take on those?`,
    unit: 'times',
    share: 0.1,
    hint: 'Each multiplication takes 31 cycles more, and nothing else changes.',
    solve: () => ({
      answer: toTenths(slow[build].cycles / usual[build].cycles),
      show: macCase('m0plus-slow', bytes),
      explanation: `The very same instructions take ${formatNumber(slow[build].cycles)} cycles. The tables build looks its products up, and takes ${formatNumber(slow.tables.cycles)}. Its price is ${formatNumber(slow.tables.ram)} bytes of RAM, and addresses that depend on secrets.`,
    }),
  };
});

export const SharesExercise = exercise('firmware/shares', { seed }, ({ pick }) => {
  const megahertz = pick(range(16, 168, 8));
  const [tag, verify, pairing] = ['tag', 'verify', 'pairing'].map((operation) => {
    const subject = { cpu: 'm4', scheme: 'pairing-mac', variant: 'bn254n/encoding', operation };
    return (timingOf(subject)?.cycles ?? NaN) / (1e6 * megahertz);
  });
  return {
    text: `The pairing MAC’s verifier holds the whole key, and computes one pairing. On a Cortex-M4 at ${megahertz} MHz, verifying takes ${formatNumber(Math.round(1000 * verify))} ms. The tagger holds two shares, and refreshes them. About how long does a tag take?`,
    unit: 'ms',
    share: 0.2,
    hint: 'The tagger must never add its shares. What does that mean for the pairing?',
    solve: () => ({
      answer: Math.round(1000 * tag),
      show: [
        at(settings.core, 'm4'),
        at(settings.clock, megahertz),
        at(settings.scheme, 'pairing-mac'),
      ],
      explanation: `That is ${toTenths(tag / verify)} times as long, on the curve bn254n. Each share needs a pairing of its own, at about ${formatDuration(pairing)}. The hash is done once, and the refresh itself is nearly free.`,
    }),
  };
});
