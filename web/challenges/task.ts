import type { ComponentChildren } from 'preact';

/** What a student reads and starts from. Each file in `tasks` exports one as `task`. */
export interface Task {
  story: ComponentChildren;
  /** Completes the sentence "It passes when". */
  passes: string;
  stub: string;
  /** From the gentlest to the plainest. */
  hints: ComponentChildren[];
}

const tasks = import.meta.glob<Task>('./tasks/*.tsx', { import: 'task', eager: true });

export function taskOf(id: string): Task {
  return tasks[`./tasks/${id}.tsx`];
}
