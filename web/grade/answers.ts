import type { ExerciseComponent } from '../exercise/Exercise.js';
import {
  givenIn,
  isRight,
  questionAt,
  TRIES,
  type Definition,
  type Outcome,
} from '../exercise/question.js';
import { InputError } from '../lib/parse.js';
import type { Work } from '../work/format.js';

const chapters = import.meta.glob<Record<string, ExerciseComponent>>('../*/exercises.tsx', {
  eager: true,
});

export const exercises = Object.values(chapters)
  .flatMap((chapter) => Object.values(chapter))
  .map(({ definition }) => definition);

/** Marks predictions by working each exercise out again. A class shares seeds, so it remembers. */
export class AnswerMarker {
  readonly #outcomes = new Map<string, Outcome>();

  /** Each exercise counts once: for an instance that the file calls right, or else for its last. */
  async mark(
    answers: Work['answers'],
    signal: AbortSignal,
  ): Promise<{ exercisesRight: number; seeds: string[] }> {
    let exercisesRight = 0;
    const seeds = new Set<string>();
    for (const definition of exercises) {
      const tried = [...answers].filter(
        ([key, { guesses }]) => key.startsWith(`${definition.id}?`) && guesses.length > 0,
      );
      const chosen = tried.find(([, { right }]) => right) ?? tried.at(-1);
      if (!chosen) continue;
      signal.throwIfAborted();
      const [key, { guesses }] = chosen;
      if (await this.#isRight(definition, key, guesses)) exercisesRight++;
      seeds.add(givenIn(key).get('seed')?.slice(0, 12) ?? '');
    }
    return { exercisesRight, seeds: [...seeds] };
  }

  async #isRight(definition: Definition, key: string, guesses: string[]): Promise<boolean> {
    try {
      const question = questionAt(definition, key);
      const outcome = this.#outcomes.get(key) ?? (await question.solve());
      this.#outcomes.set(key, outcome);
      return guesses.slice(0, TRIES).some((guess) => isRight(question, outcome, guess));
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }
}
