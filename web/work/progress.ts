import { saved } from './store.js';

export const standings = {
  new: 'Not started',
  started: 'Started',
  changed: 'Changed since it passed',
  passed: 'Passed',
};

/** How far the student has come with a challenge, by this browser's own record. */
export function standingOf(id: string): keyof typeof standings {
  const { text, passed } = saved.code.get(id) ?? {};
  if (passed !== undefined) return passed === text ? 'passed' : 'changed';
  return text === undefined ? 'new' : 'started';
}

/** How many exercises have been tried, and answered rightly, for any seed. */
export function exerciseCounts(): { tried: number; right: number } {
  const [tried, right] = [new Set<string>(), new Set<string>()];
  for (const [key, entry] of saved.answers.all.value) {
    const [id] = key.split('?');
    if (entry.guesses.length > 0) tried.add(id);
    if (entry.right) right.add(id);
  }
  return { tried: tried.size, right: right.size };
}
