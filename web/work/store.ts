/** The work that this browser keeps. Each piece has a key to itself, so two tabs never clash. */
import { batch, computed, signal } from '@preact/signals';
import { isAnswerEntry, isCodeEntry, type CodeEntry, type Work } from './format.js';

const MAX_SET_ASIDE = 20;

/** The keys whose latest values the browser has refused. */
const unsaved = signal<ReadonlySet<string>>(new Set());

export const savingProblem = computed(() =>
  unsaved.value.size > 0
    ? 'This browser is not saving your work: its storage is full or switched off. Before you close the tab, export your work from the list of challenges.'
    : undefined,
);

class Shelf<Entry> {
  readonly all = signal<ReadonlyMap<string, Entry>>(new Map());
  readonly #prefix: string;
  readonly #isEntry: (value: unknown) => value is Entry;

  constructor(name: string, isEntry: (value: unknown) => value is Entry) {
    this.#prefix = `cofferdam-lab/${name}/`;
    this.#isEntry = isEntry;
    for (const [key, text] of storedItems()) this.#take(key, text);
    addEventListener('storage', ({ key, newValue }) => this.#take(key ?? '', newValue ?? ''));
  }

  get(id: string): Entry | undefined {
    return this.all.value.get(id);
  }

  set(id: string, entry: Entry): void {
    this.all.value = new Map(this.all.peek()).set(id, entry);
    const key = this.#prefix + id;
    const refused = new Set(unsaved.peek());
    try {
      localStorage.setItem(key, JSON.stringify(entry));
      refused.delete(key);
    } catch {
      refused.add(key);
    }
    unsaved.value = refused;
  }

  #take(key: string, text: string): void {
    if (!key.startsWith(this.#prefix)) return;
    try {
      const entry: unknown = JSON.parse(text);
      if (this.#isEntry(entry))
        this.all.value = new Map(this.all.peek()).set(key.slice(this.#prefix.length), entry);
    } catch {
      // One unreadable piece must not hide the others.
    }
  }
}

/** A browser with storage switched off throws. The first write then reports it. */
function storedItems(): [string, string][] {
  try {
    return Object.entries<string>(localStorage);
  } catch {
    return [];
  }
}

export const saved = {
  student: new Shelf('student', (value) => typeof value === 'string'),
  code: new Shelf('code', isCodeEntry),
  answers: new Shelf('answers', isAnswerEntry),
};

export function saveCode(id: string, changes: CodeEntry): void {
  saved.code.set(id, { ...saved.code.get(id), ...changes });
}

/** Puts other code, or with `undefined` the lab's own, in place of the student's, which is kept. */
export function replaceCode(id: string, text: string | undefined, more: string[] = []): void {
  const { text: old, setAside = [] } = saved.code.get(id) ?? {};
  const kept = [...new Set([old ?? '', ...setAside, ...more])].filter(
    (each) => each && each !== text,
  );
  saveCode(id, { text, setAside: kept.slice(0, MAX_SET_ASIDE) });
}

/** The code in place goes to the back of the queue, so repeating this visits every earlier text. */
export function bringBackCode(id: string): void {
  const { text, setAside: [latest, ...older] = [] } = saved.code.get(id) ?? {};
  saveCode(id, { text: latest, setAside: text ? [...older, text] : older });
}

export function currentWork(): Work {
  return {
    name: saved.student.get('name') ?? '',
    code: new Map(saved.code.all.value),
    answers: new Map(saved.answers.all.value),
  };
}

/** Adds a file's work to this browser's. Code that it replaces is set aside; gives how many. */
export function importWork({ name, code, answers }: Work): number {
  let replaced = 0;
  batch(() => {
    if (name) saved.student.set('name', name);
    for (const [id, { text, setAside, ...progress }] of code) {
      const old = saved.code.get(id)?.text;
      if (old && text && old !== text) replaced++;
      replaceCode(id, text || old, setAside);
      saveCode(id, progress);
    }
    for (const [id, entry] of answers) {
      if (entry.guesses.length >= (saved.answers.get(id)?.guesses.length ?? 0))
        saved.answers.set(id, entry);
    }
  });
  return replaced;
}
