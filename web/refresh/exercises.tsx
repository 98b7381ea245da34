import { exercise } from '../exercise/Exercise.js';
import { at, type Placing } from '../exercise/question.js';
import { hex } from '../lib/format.js';
import { runOnce } from '../lib/jobs.js';
import type { Attack, Watched } from './attack/experiment.js';
import { settings } from './settings.js';
import type { Recording } from './walkthrough/experiment.js';
import type { Api } from './worker.js';
import StartWorker from './worker.js?worker';

const { seed, refresh } = settings;
const curve = 'bls12-381';

export const WhatChanges = exercise('refresh/changes', { seed, refresh }, ({ seed, refresh }) => ({
  text: `With refresh ${refresh ? 'on' : 'off'}, a device tags the same message twice. Of the first half’s result t₁ and the tag, which differs the second time?`,
  choices: { neither: 'Neither', factor: 'Only t₁', tag: 'Only the tag', both: 'Both' },
  hint: 't₁ depends on the first share. The tag depends on the sum of the shares.',
  async solve() {
    const { calls } = await runOnce<Api, Recording>(StartWorker, (api) =>
      api.recordCalls({ scheme: 'mac', message: 'open valve 7', curve, seed, refresh }, 2),
    );
    const [factors, tags] = (['firstFactor', 'result'] as const).map((name) =>
      calls.map((call) => hex(call[name])),
    );
    const [factorDiffers, tagDiffers] = [factors, tags].map(([one, other]) => one !== other);
    return {
      answer: factorDiffers ? (tagDiffers ? 'both' : 'factor') : tagDiffers ? 'tag' : 'neither',
      explanation: refresh
        ? 'The refresh gives the first factor e(R, W) more, and the second as much less, so their product cannot tell.'
        : 'The shares never move, so the device repeats the very same computation, and an attacker can watch it as often as they like.',
    };
  },
}));

function attack(seed: number, bits: number): Promise<Attack> {
  return runOnce<Api, Attack>(StartWorker, (api) => api.attack({ curve, seed, bits }));
}

function firstForgery({ moments }: Watched): number {
  return moments.findIndex(({ forgery }) => forgery.outcome === 'accepted');
}

function attackCase(bits: number, call: number): Placing[] {
  return [at(settings.curve, curve), at(settings.bits, bits), at(settings.call, call)];
}

export const CallsToForge = exercise('refresh/calls', { seed }, ({ seed, pick }) => {
  const bits = pick([12, 16, 20, 24, 28, 32, 40, 48, 56, 64]);
  return {
    text: `On BLS12-381 each share is 384 bits long. With refresh off, and ${bits} bits of each share leaking on every call, how many calls does the attacker need to read them all and forge?`,
    unit: 'calls',
    hint: 'Both shares leak during the same call.',
    async solve() {
      const { off, on } = await attack(seed, bits);
      const call = firstForgery(off);
      return {
        answer: call,
        show: attackCase(bits, call),
        explanation: `Both shares leak on every call, so splitting the key buys nothing by itself. With refresh, the same attacker holds only ${on.moments[call].current} current bits of each.`,
      };
    },
  };
});

export const WholeShare = exercise('refresh/whole-share', { seed }, ({ seed }) => ({
  text: 'Refresh is on, but a single call leaks all 384 bits of both shares. A moment later the device has replaced them. What can the attacker forge?',
  choices: {
    nothing: 'Nothing',
    briefly: 'Tags, until the next refresh',
    always: 'Any tag, for ever',
  },
  hint: 'What does a refresh leave unchanged?',
  async solve() {
    const { on } = await attack(seed, 384);
    return {
      // The forgery is verified after the call's own refresh.
      answer: firstForgery(on) === 1 ? 'always' : 'nothing',
      show: attackCase(384, 1),
      explanation:
        'Any one pair of shares adds up to the key for ever. Refreshing lifts the limit on how much may leak in total, but there must still be a limit on each call.',
    };
  },
}));
