/** The base of every class that users hold. Its state is in `#private` fields, which no proxy can reach. */
export abstract class Opaque {
  /** @internal Vue and the like wrap plain objects in proxies, and leave one with its own tag alone. */
  get [Symbol.toStringTag](): string {
    return this.constructor.name;
  }
}
