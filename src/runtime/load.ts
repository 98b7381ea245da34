import { Core } from './core.js';
import { CofferdamError, messageOf } from './errors.js';

/** `() => import('#wasm/<name>')`, spelt out so that bundlers see it. */
export type ModuleImport = () => Promise<{ default: string | WebAssembly.Module }>;

/** Loads a module and starts a fresh instance of it. */
export async function loadCore<Exports>(
  importModule: ModuleImport,
  imports?: WebAssembly.ModuleImports,
): Promise<Core<Exports>> {
  const { default: source } = await importModule().catch((cause: unknown) => {
    throw unavailable("Expected to import the module's JavaScript file, but that failed", cause);
  });
  try {
    const module =
      typeof source === 'string'
        ? await WebAssembly.compile(Uint8Array.from(atob(source), (char) => char.charCodeAt(0)))
        : source;
    return await Core.start<Exports>(module, imports);
  } catch (cause) {
    throw startFailure(cause);
  }
}

function unavailable(text: string, cause: unknown): CofferdamError {
  return new CofferdamError('WASM_UNAVAILABLE', `${text}: ${messageOf(cause)}`, { cause });
}

/** Why a module did not compile or start. */
function startFailure(cause: unknown): CofferdamError {
  // Engines throw a RangeError or say "out of memory"; the heap's first growth has its own error.
  const lacksMemory =
    cause instanceof RangeError ||
    cause instanceof CofferdamError ||
    /out of memory/i.test(messageOf(cause));
  return unavailable(
    lacksMemory
      ? 'Expected enough memory to start a module, but the host is out of memory or address space (each module reserves up to 10 GB of addresses, which `ulimit -v` counts)'
      : "Expected WebAssembly with SIMD (under a content security policy, allow 'wasm-unsafe-eval'), but the module did not load",
    cause,
  );
}

/** Runs `load` on first use and shares its result. After a failure, the next use tries again. */
export function lazily<Loaded>(load: () => Promise<Loaded>): () => Promise<Loaded> {
  let loading: Promise<Loaded> | undefined;
  return () =>
    (loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    }));
}
