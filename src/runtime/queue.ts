/** Runs tasks one at a time, in the order of the calls. One that fails does not stop the next. */
export class Queue {
  #last: Promise<unknown> | undefined;

  run<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    const result = (this.#last ?? Promise.resolve()).then(task);
    // It settles to nothing, so that the queue keeps no secret result alive.
    this.#last = result.then(nothing, nothing);
    return result;
  }
}

function nothing(): void {
  return undefined;
}
