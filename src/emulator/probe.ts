/**
 * The probe, as Renode loads it. Compiling it is much of the start-up time, so the result is kept.
 * Renode's own cache is not safe between processes: each start gets a private copy.
 */
import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { cacheFolder } from './cache.js';

export interface Probe {
  /** Relative to `home`. */
  source: string;
  /** Renode's configuration file. */
  config: string;
  /** Call once Renode has loaded the source. */
  keepCompiled(): void;
}

/** Sets up `home`, which must be Renode's XDG_CONFIG_HOME. */
export function installProbe(home: string, launcher: string): Probe {
  // Renode compiles each included file alone, so the files are joined.
  const folder = fileURLToPath(new URL('probe', import.meta.url));
  const text = readdirSync(folder)
    .filter((file) => file.endsWith('.cs'))
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .join('\n');
  const [source, config] = ['probe.cs', join(home, 'config')];
  writeFileSync(join(home, source), `${optimise}\n${text}`);
  writeFileSync(config, '[general]\ncompiler-cache-enabled = True\n');

  const cache = join(home, 'renode/compiler-cache');
  const name = createHash('sha256').update(launcher).update(text).digest('hex');
  const kept = join(cacheFolder(), 'probe', name);
  if (existsSync(kept)) cpSync(kept, cache, { recursive: true });
  let isKept = false;
  function keepCompiled(): void {
    if (!isKept) publish(cache, kept);
    isKept = true;
  }
  return { source, config, keepCompiled };
}

/** Renode compiles for debugging, which turns the optimiser off unless the assembly objects. */
const optimise = '[assembly: System.Diagnostics.Debuggable(false, false)]';

function publish(cache: string, kept: string): void {
  if (existsSync(kept)) return;
  let draft;
  try {
    mkdirSync(dirname(kept), { recursive: true });
    draft = mkdtempSync(kept);
    cpSync(cache, draft, { recursive: true });
    renameSync(draft, kept);
  } catch {
    // Another start was first, or the cache is read-only. The next start then compiles again.
    if (draft) rmSync(draft, { recursive: true, force: true });
  }
}
