/** An exercise as data, so that the chapter and the lecturer's table work out the same answer. */
import type { ComponentChildren } from 'preact';
import { parseNumber } from '../lib/parse.js';
import { seededRandom, type Random } from '../lib/random.js';
import type { Setting } from '../lib/settings.js';

/** The answer is shown after this many wrong predictions. */
export const TRIES = 2;

/** A setting, and the text of the value that an exercise would give it. */
export interface Placing {
  setting: Pick<Setting<unknown>, 'name' | 'text' | 'problem' | 'enter'>;
  text: string;
  isInPlace: () => boolean;
}

export interface Outcome {
  /** A number, or a key of `choices`. */
  answer: number | string;
  explanation: ComponentChildren;
  /** The settings at which the figure shows this case. The reader chooses whether to apply them. */
  show?: Placing[];
}

export interface Question {
  text: ComponentChildren;
  /** Three or more, since there are two tries. Without choices, the prediction is a number. */
  choices?: Record<string, string>;
  unit?: string;
  /** How far a typed number may be from the answer: by this much, or by this `share` of it. */
  tolerance?: number;
  share?: number;
  /** Offered after a wrong prediction. */
  hint: ComponentChildren;
  /** Does the experiment. It changes no setting, and answers are never written in. */
  solve: () => Outcome | Promise<Outcome>;
}

export interface Draws {
  random: Random;
  pick: <Item>(items: readonly Item[]) => Item;
}

export interface Definition {
  /** Names saved answers, so it never changes. */
  id: string;
  /** The settings that the question depends on. The seed is one. */
  given: Record<string, Setting<unknown>>;
  ask: (values: Record<string, unknown>) => Question;
}

/** For `Outcome.show`. Without a value, the setting goes to its default. */
export function at<Value>(setting: Setting<Value>, value = setting.kind.initial): Placing {
  const text = setting.kind.format(value);
  const isInPlace = (): boolean => !setting.problem && setting.kind.format(setting.value) === text;
  return { setting, text, isInPlace };
}

/** Each exercise mixes its id into the seed, so that a chapter's exercises draw different numbers. */
export function drawsFor(id: string, seed: number): Draws {
  const random = seededRandom(
    Array.from(id).reduce((mixed, letter) => Math.imul(mixed, 31) + letter.charCodeAt(0), seed),
  );
  return { random, pick: (items) => items[random.below(items.length)] };
}

/** The key that answers to the question on the page are saved under. */
export function keyOf({ id, given }: Definition): string {
  const texts = Object.entries(given).map(([name, { kind, value }]) => [name, kind.format(value)]);
  return `${id}?${new URLSearchParams(texts).toString()}`;
}

export function givenIn(key: string): URLSearchParams {
  return new URLSearchParams(key.slice(key.indexOf('?')));
}

/** The question that a key names. Throws an `InputError` if it names none. */
export function questionAt({ given, ask }: Definition, key: string): Question {
  const query = givenIn(key);
  const values = Object.entries(given).map(([name, { kind }]): [string, unknown] => [
    name,
    kind.parse(query.get(name) ?? ''),
  ]);
  return ask(Object.fromEntries(values));
}

/** Reads a prediction, with or without the unit after it. Throws an `InputError`. */
export function readGuess({ choices, unit }: Question, typed: string): number | string {
  if (choices) return typed;
  return parseNumber(unit ? typed.replace(new RegExp(`(${unit}?|[x×])\\s*$`, 'i'), '') : typed);
}

export function isRight(question: Question, { answer }: Outcome, typed: string): boolean {
  const guess = readGuess(question, typed);
  if (typeof guess === 'string' || typeof answer === 'string') return guess === answer;
  const { tolerance = 0, share = 0 } = question;
  return Math.abs(guess - answer) <= Math.max(tolerance, share * Math.abs(answer));
}
