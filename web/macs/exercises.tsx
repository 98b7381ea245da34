import { exercise } from '../exercise/Exercise.js';
import { at } from '../exercise/question.js';
import { runOnce } from '../lib/jobs.js';
import { range } from '../lib/range.js';
import { settings } from './settings.js';
import type { Spread } from './spread.js';
import type { Traces } from './traces.js';
import type { Api } from './worker.js';
import StartWorker from './worker.js?worker';

const { seed } = settings;
const keys = { key: settings.key.kind.initial, key2: settings.key2.kind.initial, nonce: 1 };

function traceZeros(length: number): Promise<Traces> {
  return runOnce<Api, Traces>(StartWorker, (api) => api.traceAll(keys, new Uint8Array(length)));
}

export const CountMultiplications = exercise('macs/multiplications', { seed }, ({ pick }) => {
  const bytes = pick(range(30, 400));
  return {
    text: `How many multiplications does MAC611 need for a message of ${bytes} bytes?`,
    unit: 'multiplications',
    hint: 'A word holds 7 bytes, and one more word follows the message.',
    async solve() {
      const { length } = (await traceZeros(bytes)).mac611.steps;
      return {
        answer: length,
        explanation: `The bytes fill ${length - 1} words${bytes % 7 ? ', the last of them partly' : ''}, and the length is one more. Without that word, a zero byte added at the end could leave the tag as it was.`,
      };
    },
  };
});

export const CountRounds = exercise('macs/rounds', { seed }, ({ pick }) => {
  const bytes = 16 * pick(range(20, 99));
  return {
    text: `How many AES rounds does EliMAC run for a message of ${bytes} bytes, with nothing precomputed? Remember the last encryption.`,
    unit: 'rounds',
    hint: 'Each block of 16 bytes needs a subkey of 7 rounds, and then 4 rounds of its own.',
    async solve() {
      const { elimac, precomputed, lightmac } = await traceZeros(bytes);
      const saving = Math.round(100 * (1 - elimac.aesRounds / lightmac.aesRounds));
      return {
        answer: elimac.aesRounds,
        explanation: `That is ${elimac.steps.length} blocks at 7 + 4 rounds, and 10 for the tag. LightMAC cuts the message into ${lightmac.steps.length} blocks and runs ${lightmac.aesRounds} rounds, so EliMAC saves ${saving}%. With its subkeys precomputed it runs ${precomputed.aesRounds}.`,
      };
    },
  };
});

const THREE_BLOCKS = 'Meter 4471 read 0052.8 kWh at 06:00, battery at 81%';

export const OtherBlocks = exercise('macs/blocks', { seed }, ({ pick, random }) => {
  const flipped = pick([0, 1]);
  const watched = flipped + pick([0, 1]);
  const bit = 128 * flipped + random.below(128);
  return {
    text: `In EliMAC, you flip one bit of block ${flipped + 1}. How many bits change in what block ${watched + 1} adds to the sum?`,
    choices: { none: 'None', one: 'One', half: 'About half', all: 'All' },
    hint: 'Follow one block to the sum. What goes into its AES rounds?',
    async solve() {
      const { steps, tag } = await runOnce<Api, Spread>(StartWorker, (api) =>
        api.flip('elimac', keys, new TextEncoder().encode(THREE_BLOCKS), bit),
      );
      const [own, asked, inTag] = [steps[flipped].output, steps[watched].output, tag].map(
        (bits) => bits?.filter(Boolean).length ?? 0,
      );
      return {
        answer: asked === 0 ? 'none' : asked === 1 ? 'one' : asked < 128 ? 'half' : 'all',
        show: [
          at(settings.message, THREE_BLOCKS),
          at(settings.key),
          at(settings.key2),
          at(settings.spread, 'elimac'),
          at(settings.bit, bit),
        ],
        explanation: `What block ${flipped + 1} adds changed in ${own} of its 128 bits, and the tag in ${inTag}. But no block depends on another, so a processor can work on many blocks at once.`,
      };
    },
  };
});
