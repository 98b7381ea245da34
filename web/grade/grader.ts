/** Grades hand-ins. It takes a file's code and its predictions, and none of its verdicts. */
import { challenges, type Challenge } from '../challenges/list.js';
import { runCheck } from '../challenges/run-check.js';
import type { Cell } from '../lib/csv.js';
import { InputError } from '../lib/parse.js';
import { codeLengthProblem, readWork } from '../work/format.js';
import type { AnswerMarker } from './answers.js';

export interface Mark {
  verdict: 'pass' | 'fail' | 'blank';
  message: string;
  code: string;
}

export interface Graded {
  name: string;
  /** In the order of `challenges`. */
  marks: Mark[];
  exercisesRight: number;
  seeds: string[];
}

export interface Row {
  path: string;
  graded?: Graded;
  /** Why the file has no grade. */
  problem?: string;
}

/** A file that cannot be graded gets a row that says why, and no score. */
export async function gradeFile(
  path: string,
  file: File,
  answers: AnswerMarker,
  signal: AbortSignal,
): Promise<Row> {
  try {
    const work = await readWork(file);
    const marks: Mark[] = [];
    // One at a time, so that one piece of code cannot use up another's time.
    for (const challenge of challenges)
      marks.push(await mark(challenge, work.code.get(challenge.id)?.text ?? '', signal));
    const exercises = await answers.mark(work.answers, signal);
    return { path, graded: { name: work.name, marks, ...exercises } };
  } catch (error) {
    const { message } = error as Error;
    return { path, problem: error instanceof InputError ? message : `Not graded. ${message}` };
  }
}

async function mark(challenge: Challenge, code: string, signal: AbortSignal): Promise<Mark> {
  if (!code.trim()) return { verdict: 'blank', message: 'Not attempted.', code };
  const tooLong = codeLengthProblem(code);
  if (tooLong) return { verdict: 'fail', message: tooLong, code: '' };
  const { good, line, message } = await runCheck(challenge, code, { signal, print() {} });
  return {
    verdict: good ? 'pass' : 'fail',
    message: line === undefined ? message : `Line ${line}: ${message}`,
    code,
  };
}

export function passedIn({ marks }: Graded): number {
  return marks.filter(({ verdict }) => verdict === 'pass').length;
}

/** One line for each file. A challenge scores 1 or 0, and is empty if it was not attempted. */
export function tableOf(rows: Row[]): Cell[][] {
  const names = challenges.map(({ name }) => name);
  const head = ['File', 'Name', ...names, 'Challenges passed', 'Exercises right', 'Seeds', 'Notes'];
  const lines = rows.map(({ path, graded, problem = '' }): Cell[] => {
    if (!graded) return [path, ...Array<string>(head.length - 2).fill(''), problem];
    const { name, marks, exercisesRight, seeds } = graded;
    const scores = marks.map(({ verdict }) => ({ pass: 1, fail: 0, blank: '' })[verdict]);
    const notes = marks.flatMap(({ verdict, message }, i) =>
      verdict === 'fail' ? [`${names[i]}: ${message}`] : [],
    );
    const rest = [passedIn(graded), exercisesRight, seeds.join(' '), notes.join(' | ')];
    return [path, name, ...scores, ...rest];
  });
  return [head, ...lines];
}
