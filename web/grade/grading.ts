import { signal } from '@preact/signals';
import { AnswerMarker } from './answers.js';
import type { HandIn } from './FolderDrop.js';
import { gradeFile, type Row } from './grader.js';

/** One folder's grading. It outlives the page, so a look at a challenge does not lose the table. */
class Grading {
  readonly handIns = signal<HandIn[]>([]);
  /** For the first so many of `handIns`. */
  readonly rows = signal<Row[]>([]);
  readonly running = signal(false);
  readonly #answers = new AnswerMarker();
  #controller?: AbortController;

  start(handIns: HandIn[]): void {
    this.cancel();
    this.handIns.value = handIns;
    this.rows.value = [];
    void this.carryOn();
  }

  async carryOn(): Promise<void> {
    const { signal } = (this.#controller = new AbortController());
    this.running.value = true;
    for (const { path, file } of this.handIns.peek().slice(this.rows.peek().length)) {
      const row = await gradeFile(path, file, this.#answers, signal);
      if (signal.aborted) return;
      this.rows.value = [...this.rows.peek(), row];
    }
    this.running.value = false;
  }

  cancel(): void {
    this.#controller?.abort();
    this.running.value = false;
  }

  /** Every file has a row, so that a table from a cancelled run leaves no student out unnoticed. */
  allRows(): Row[] {
    const rows = this.rows.value;
    return this.handIns.value.map(({ path }, i) => rows.at(i) ?? { path, problem: 'Not graded.' });
  }
}

export const grading = new Grading();
