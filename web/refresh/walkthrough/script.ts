/** What each step of a call does, in the order of the papers. */
import type { Colour } from '../../components/colours.js';
import type { Call, Setup } from './experiment.js';

export type Place = 'outside' | 'first' | 'between' | 'second';

export interface Action {
  place: Place;
  /** In TeX. */
  formula: string;
  /** The value that it produces. A key that does not refresh produces no R. */
  value: (call: Call) => Uint8Array | undefined;
  /** Whether it computes on its half's share, and whether it replaces that share. */
  share?: 'reads' | 'replaces';
  says: string;
  /** What to say when refresh is off, if the step is then skipped. */
  skipped?: string;
}

const draw: Action = {
  place: 'first',
  formula: String.raw`R \gets \text{random point}`,
  value: (call) => call.offset,
  says: 'The first half draws a random point R. It is new on every call, and as secret as a share.',
  skipped: 'Refresh is off, so no R is drawn.',
};
const gain: Action = {
  place: 'first',
  formula: String.raw`S_1 \gets S_1 + R`,
  value: (call) => call.offset && call.after.first,
  share: 'replaces',
  says: 'It adds R to its share, and the old S₁ is gone. For a moment the shares add up to K + R.',
  skipped: 'Refresh is off, so S₁ stays as it was.',
};
const lose: Action = {
  place: 'second',
  formula: String.raw`S_2 \gets S_2 - R`,
  value: (call) => call.offset && call.after.second,
  share: 'replaces',
  says: 'The second half subtracts the same R. Both shares are now new, and they add up to K again.',
  skipped: 'Refresh is off, so S₂ stays as it was. Whatever leaked about it is still true.',
};
const handOff = (point: string): Action => ({
  place: 'between',
  formula: String.raw`${point},\ t_1,\ R`,
  value: (call) => call.offset,
  says: `The first half hands over ${point}, t₁ and R, and falls silent. Its share never crosses.`,
});
const pairFirst = (point: string): Action => ({
  place: 'first',
  formula: `t_1 = e(S_1, ${point})`,
  value: (call) => call.firstFactor,
  share: 'reads',
  says: `The first half combines its share with ${point} in a pairing, e. S₂ is not in use, so it cannot leak now.`,
});
const pairSecond = (point: string): Action => ({
  place: 'second',
  formula: `t_2 = e(S_2, ${point})`,
  value: (call) => call.secondFactor,
  share: 'reads',
  says: 'The second half computes a pairing with its own share. S₁ is not in use, so it cannot leak now.',
});
const combine = (point: string, result: string): Action => ({
  place: 'second',
  formula: String.raw`t_1 \cdot t_2 = e(K, ${point})`,
  value: (call) => call.product,
  says: `The product is what the whole key would have given, though nothing touched K. Its hash is the ${result}.`,
});

export function colourOf(action: Action): Colour {
  if (action === draw) return 'random';
  if (action.place === 'outside') return 'public';
  return action.place === 'first' ? 'secret' : 'secret-2';
}

export const resultNames = { mac: 'Tag', kem: 'Shared secret' };

export const scripts: Record<Setup['scheme'], Action[]> = {
  mac: [
    {
      place: 'outside',
      formula: 'W = H(m)',
      value: (call) => call.point,
      says: 'The message is hashed to a point W. Anyone can do that: no secret is involved yet.',
    },
    pairFirst('W'),
    draw,
    gain,
    handOff('W'),
    pairSecond('W'),
    lose,
    combine('W', 'tag'),
  ],
  kem: [
    {
      place: 'outside',
      formula: 'C = s G_2',
      value: (call) => call.point,
      says: 'A sender’s ciphertext C arrives. It is checked to be a proper point before any share is touched.',
    },
    draw,
    gain,
    pairFirst('C'),
    handOff('C'),
    lose,
    pairSecond('C'),
    combine('C', 'shared secret'),
  ],
};

export const CALLS = 4;
export const STEPS_PER_CALL = scripts.mac.length;

/** Which call a position of the player falls in, from 0, and how many of its steps are done. */
export function locate(position: number): { index: number; done: number } {
  const index = Math.max(0, Math.ceil(position / STEPS_PER_CALL) - 1);
  return { index, done: position - index * STEPS_PER_CALL };
}
