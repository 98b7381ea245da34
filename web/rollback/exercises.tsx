import { Power } from '../components/page.js';
import { exercise } from '../exercise/Exercise.js';
import { at } from '../exercise/question.js';
import { runOnce } from '../lib/jobs.js';
import { range } from '../lib/range.js';
import type { Study } from './forger.js';
import { settings } from './settings.js';
import { MESSAGE_CHAINS } from './winternitz.js';
import type { Api } from './worker.js';
import StartWorker from './worker.js?worker';

const { seed } = settings;

function studyKey(seed: number): Promise<Study> {
  return runOnce<Api, Study>(StartWorker, async (api) =>
    api.study(await api.signAfterRestores(seed, settings.message.kind.initial)),
  );
}

export const ChecksumExercise = exercise('rollback/checksum', { seed }, ({ seed }) => ({
  text: 'By luck, an attacker finds a new digest whose 64 digits are all at or above the signed ones. What still stops the forgery?',
  choices: {
    nothing: 'Nothing',
    randomiser: 'The randomiser',
    checksum: 'The checksum',
    length: 'The message’s length',
  },
  hint: 'A signature has 67 chains.',
  async solve() {
    const { digits, log2Works } = await studyKey(seed);
    const log2Easy = digits[0]
      .slice(0, MESSAGE_CHAINS)
      .reduce((sum, digit) => sum + Math.log2(16 / (16 - digit)), 0);
    return {
      answer: log2Works[0] > log2Easy + 1 ? 'checksum' : 'nothing',
      explanation: (
        <>
          For this seed’s key, such a digest turns up once in about <Power of={log2Easy} />{' '}
          attempts. But any digit that rises makes the checksum smaller, so one of its three digits
          must fall. Only the very same digest fits, once in <Power of={log2Works[0]} />.
        </>
      ),
    };
  },
}));

export const UsesExercise = exercise('rollback/uses', { seed }, ({ seed, pick }) => {
  const log2Budget = pick(range(16, 40, 2));
  return {
    text: (
      <>
        An attacker can afford <Power of={log2Budget} /> attempts. About how many signatures by one
        leaf bring a forgery within that?
      </>
    ),
    unit: 'signatures',
    tolerance: 1,
    hint: 'Each signature lowers the lowest known step of many chains at once, so it takes few.',
    async solve() {
      const { log2Works } = await studyKey(seed);
      const uses = log2Works.findIndex((work) => work <= log2Budget) + 1 || log2Works.length;
      return {
        answer: uses,
        show: [at(settings.message), at(settings.uses, uses)],
        explanation: (
          <>
            The second signature alone takes this key from <Power of={log2Works[0]} /> attempts to{' '}
            <Power of={log2Works[1]} />, and {uses} leave <Power of={log2Works[uses - 1]} />.
          </>
        ),
      };
    },
  };
});

export const DetectionExercise = exercise('rollback/detection', { seed }, ({ seed }) => ({
  text: 'The stored state has a hash that detects damage, and a count of its changes. You back it up, sign once with leaf 0, restore the backup, and open a new signer on it. What does the signer do?',
  choices: {
    refuses: 'It refuses',
    skips: 'It goes on from leaf 1',
    reuses: 'It uses leaf 0 again',
  },
  hint: 'The hash and the count were restored too.',
  async solve() {
    const [alone, told] = await runOnce<Api, (bigint | string)[]>(StartWorker, async (api) => [
      await api.openRestored(seed),
      await api.openRestored(seed, 1n),
    ]);
    return {
      answer: typeof alone === 'string' ? 'refuses' : alone === 0n ? 'reuses' : 'skips',
      explanation: `The backup is, byte for byte, a state that was once right, so nothing in it can tell. Only a record kept elsewhere helps. Told that leaf 0 was spent, the signer ${typeof told === 'string' ? 'refused the same backup' : `went on from leaf ${told}`}.`,
    };
  },
}));
