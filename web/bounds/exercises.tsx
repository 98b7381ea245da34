import { bounds } from 'cofferdam/bounds';
import { Power } from '../components/page.js';
import { exercise } from '../exercise/Exercise.js';
import { at, type Placing } from '../exercise/question.js';
import { formatBytes } from '../lib/format.js';
import { range } from '../lib/range.js';
import { settings } from './settings.js';

const { seed } = settings;

function macCase(messageBytes: number, forgeryAttempts: number, log2Risk: number): Placing[] {
  return [
    at(settings.bytes, messageBytes),
    at(settings.attempts, forgeryAttempts),
    at(settings.risk, 2 ** log2Risk),
    at(settings.tag),
    at(settings.keys),
    at(settings.repeat),
    at(settings.printed),
  ];
}

export const LengthExercise = exercise('bounds/length', { seed }, ({ pick }) => {
  const short = 2 ** pick(range(10, 13));
  const long = short * 2 ** pick(range(2, 10));
  return {
    text: `Messages grow from ${formatBytes(short)} to ${formatBytes(long)}. At the same risk, how many times fewer of them may one Chaskey key tag?`,
    unit: 'times',
    share: 0.05,
    hint: 'Chaskey’s bound depends on the number of blocks in all the messages together.',
    solve() {
      const [before, after] = [short, long].map((messageBytes) =>
        bounds.chaskey.maxQueries({ log2Risk: -32, messageBytes }),
      );
      return {
        answer: Math.round(before / after),
        show: macCase(long, 1, -32),
        explanation: (
          <>
            At a risk of <Power of={-32} />, the limit falls from <Power of={Math.log2(before)} />{' '}
            messages to <Power of={Math.log2(after)} />. The bound depends on messages times blocks,
            so it is a budget of data, however that is cut up.
          </>
        ),
      };
    },
  };
});

export const AttemptsExercise = exercise('bounds/attempts', { seed }, ({ pick }) => {
  const messageBytes = 1024;
  const log2Risk = -pick(range(20, 40));
  const odds = (power: number): number =>
    bounds.mac611.log2Advantage({ queries: 1, messageBytes, forgeryAttempts: 2 ** power });
  return {
    text: (
      <>
        A MAC611 key has tagged a single message. One attempt at a forgery succeeds with a chance of
        at most <Power of={odds(0)} />. After 2<sup>n</sup> attempts, the bound reaches{' '}
        <Power of={log2Risk} />. What is the smallest such whole n?
      </>
    ),
    hint: 'The chances of the attempts add up, so twice the attempts add 1 to the exponent.',
    solve() {
      let power = 0;
      while (odds(power) < log2Risk) power++;
      return {
        answer: power,
        show: macCase(messageBytes, 2 ** power, log2Risk),
        explanation: (
          <>
            Attempts add up, and <Power of={power} /> of them use up the whole risk, however few
            messages the key has tagged. A MAC611 verifier must count its failures, and change the
            key on those as well.
          </>
        ),
      };
    },
  };
});

export const LeakageExercise = exercise('bounds/leakage', { seed }, ({ pick }) => {
  const [curve, log2Risk] = ['bn254n', -32] as const;
  const few = pick(range(10, 24));
  const many = few + pick(range(8, 30));
  const allowed = (power: number): number =>
    bounds.kem.maxLeakedBits({ log2Risk, queries: 2 ** power, curve });
  return {
    text: (
      <>
        On bn254n, at a risk of <Power of={log2Risk} />, the KEM’s min-entropy bound lets each half
        leak {allowed(few)} bits a call for <Power of={few} /> calls. How many may it leak for{' '}
        <Power of={many} /> calls?
      </>
    ),
    unit: 'bits',
    hint: 'Doubling the calls multiplies the bound by 4, and so does one more leaked bit.',
    solve: () => ({
      answer: allowed(many),
      show: [at(settings.curve, curve), at(settings.calls, 2 ** many), at(settings.risk, 2 ** -32)],
      explanation: `Both the calls and the leakage are squared, so each doubling of the calls costs one bit: ${allowed(few) - allowed(many)} in all. The total leaked still grows enormously, and is far more than the key’s own length.`,
    }),
  };
});
