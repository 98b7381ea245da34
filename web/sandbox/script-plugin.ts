import { build, type Plugin, type Rolldown } from 'vite';

const SUFFIX = '?script';

/**
 * `import text from './main.ts?script'` gives that module and all its imports as one classic
 * script. The sandbox can fetch nothing, so its code must reach it as text.
 */
export function scriptPlugin(): Plugin {
  return {
    name: 'script',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(SUFFIX)) return undefined;
      const [{ output }] = (await build({
        configFile: false,
        logLevel: 'error',
        build: {
          write: false,
          lib: { entry: id.slice(0, -SUFFIX.length), formats: ['iife'], name: 'script' },
        },
      })) as Rolldown.RolldownOutput[];
      const [{ code, moduleIds }] = output;
      for (const file of moduleIds) if (!file.startsWith('\0')) this.addWatchFile(file);
      return { code: `export default ${JSON.stringify(code)};`, moduleType: 'js', map: null };
    },
  };
}
