/** Runs tasks one at a time, in the order of the calls. One that fails does not stop the next. */
export class Queue {
  #last: Promise<unknown> | undefined;

  run<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    const result = (this.#last ?? Promise.resolve()).then(task);
    // An idle queue holds nothing, and so keeps no secret result alive.
    const forget = (): void => {
      if (this.#last === last) this.#last = undefined;
    };
    const last = (this.#last = result.then(forget, forget));
    return result;
  }
}
