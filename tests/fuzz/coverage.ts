/** V8's block coverage. It sees only modules that are imported after this one. */
import type { Profiler } from 'node:inspector';
import { Session } from 'node:inspector/promises';

const session = new Session();
session.connect();
await session.post('Profiler.enable');
const start = () =>
  session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
await start();

/** Every function that has been loaded, under `file:name`. V8 lists an idle one only once. */
const known = new Map<string, { scriptId: string; whole: Profiler.CoverageRange }>();

/** What has run since the last call. */
async function takeCoverage() {
  const { result } = await session.post('Profiler.takePreciseCoverage');
  for (const { url, scriptId, functions } of result) {
    const file = /\/(?:dist|web)\/(.*)\.[jt]s$/.exec(url)?.[1];
    for (const { functionName, ranges } of file && !url.includes('node_modules') ? functions : []) {
      if (functionName) known.set(`${file}:${functionName}`, { scriptId, whole: ranges[0] });
    }
  }
  return result;
}

/** Optimised code does not count its calls, and starting again discards that code. */
export async function resetCoverage() {
  await takeCoverage();
  await start();
}

/** Counts the lines of the functions that `code` matches, and those of which every part has run. */
export async function linesOf(code: RegExp) {
  const scripts = await takeCoverage();
  const lines = [];
  await session.post('Debugger.enable');
  for (const [, { scriptId, whole }] of [...known].filter(([name]) => code.test(name))) {
    const { scriptSource } = await session.post('Debugger.getScriptSource', { scriptId });
    const ran = new Uint8Array(scriptSource.length);
    // An inner range comes after the one around it.
    for (const { ranges } of scripts.find((each) => each.scriptId === scriptId)?.functions ?? []) {
      for (const range of ranges)
        ran.fill(Math.sign(range.count), range.startOffset, range.endOffset);
    }
    const body = scriptSource.slice(whole.startOffset, whole.endOffset);
    for (const { index, 0: line } of body.matchAll(/^ *(?![ /*]).*\w.*/gm)) {
      const at = whole.startOffset + index;
      lines.push(!ran.subarray(at + line.search(/\w/), at + line.length).includes(0));
    }
  }
  await session.post('Debugger.disable');
  return { covered: lines.filter(Boolean).length, total: lines.length };
}
