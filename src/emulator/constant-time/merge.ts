/** Finds where the two sides of a branch meet again, so that a comparison can carry on from there. */
import { isIndirectBranch, targetOf } from '../model/instruction.js';
import type { Program } from '../model/program.js';

/** Stands for leaving the function. No instruction has an odd address. */
const EXIT = 1;

/** The first instruction that every way from `branch` to its function's return must pass, or EXIT. */
export function mergePoint(program: Program, branch: number): number {
  const path = pathToExit(program, branch);
  const indexOf = new Map(path.map((address, index) => [address, index]));
  const seen = new Set<number>();
  // An instruction of the path is the answer once no earlier one has a way round it.
  let furthest = 0;
  for (const [index, start] of path.entries()) {
    if (index > 0 && index === furthest) return start;
    const waiting = successors(program, start);
    for (const address of waiting) {
      const onPath = indexOf.get(address);
      if (onPath !== undefined) furthest = Math.max(furthest, onPath);
      else if (!seen.has(address)) waiting.push(...successors(program, address));
      seen.add(address);
    }
  }
  return EXIT;
}

/** A shortest path from `start` out of its function. It is empty if there is no way out. */
function pathToExit(program: Program, start: number): number[] {
  const cameFrom = new Map<number, number | undefined>([[start, undefined]]);
  for (const address of cameFrom.keys()) {
    if (address === EXIT) break;
    for (const next of successors(program, address))
      if (!cameFrom.has(next)) cameFrom.set(next, address);
  }
  const path = [];
  for (let at = cameFrom.has(EXIT) ? EXIT : undefined; at !== undefined; at = cameFrom.get(at))
    path.push(at);
  return path.reverse();
}

/** Where control can go next. A call is stepped over, and a computed jump counts as a way out. */
function successors(program: Program, address: number): number[] {
  const instruction = program.instructions.get(address);
  if (!instruction) return [];
  const { mnemonic, conditional, size } = instruction;
  const onward = address + size;
  const target = targetOf(instruction);
  if (target !== undefined) return conditional ? [onward, target] : [target];
  if (isIndirectBranch(instruction) && !mnemonic.startsWith('blx'))
    return conditional ? [onward, EXIT] : [EXIT];
  return [onward];
}
