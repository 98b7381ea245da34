const ALIGNMENT = 16;

/** Rounds a size up by at most an eighth: there are eight classes between powers of two. */
export function sizeClass(size: number): number {
  const step = Math.max(ALIGNMENT, 2 ** (28 - Math.clz32(size)));
  return Math.max(step, Math.ceil(size / step) * step);
}

/** Numbers the classes in order. A size between two of them gets the smaller one's number. */
function classNumber(size: number): number {
  const shift = 28 - Math.clz32(size);
  return 8 * shift + (size >>> shift);
}

interface Gap {
  start: number;
  end: number;
  /** Its place among the gaps of its class. */
  position: number;
}

/**
 * The free ranges between a heap's blocks. Neighbours merge, so freed memory can serve a block of
 * any size. No call takes longer as the gaps grow in number.
 */
export class Gaps {
  /** Each gap, under its start and under its end. No two gaps touch, so none share a key. */
  readonly #byEdge = new Map<number, Gap>();
  readonly #byClass: (Gap[] | undefined)[] = [];

  add(start: number, end: number): void {
    const after = this.#byEdge.get(end);
    if (after) this.#remove(after);
    const gap = { start: this.takeEndingAt(start), end: after?.end ?? end, position: 0 };
    gap.position = (this.#byClass[classNumber(gap.end - gap.start)] ??= []).push(gap) - 1;
    this.#byEdge.set(gap.start, gap).set(gap.end, gap);
  }

  /** Takes `size` bytes, a whole class, from about the smallest gap that has them. */
  take(size: number): number | undefined {
    if (this.#byEdge.size === 0 || size >= 2 ** 31) return undefined;
    for (let number = classNumber(size); number < this.#byClass.length; number++) {
      const gap = this.#byClass[number]?.at(-1);
      if (!gap) continue;
      this.#remove(gap);
      if (gap.start + size < gap.end) this.add(gap.start + size, gap.end);
      return gap.start;
    }
    return undefined;
  }

  /** Takes the gap just below a block, and returns its start; or the block's, if there is none. */
  takeEndingAt(block: number): number {
    const gap = this.#byEdge.get(block);
    if (gap) this.#remove(gap);
    return gap?.start ?? block;
  }

  #remove(gap: Gap): void {
    const peers = this.#byClass[classNumber(gap.end - gap.start)] ?? [];
    const last = peers.pop();
    if (last && last !== gap) {
      last.position = gap.position;
      peers[gap.position] = last;
    }
    this.#byEdge.delete(gap.start);
    this.#byEdge.delete(gap.end);
  }
}
