import { copyFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { modulesIn } from './modules.js';
import { fromRoot } from './paths.js';
import { runNodeTool } from './run.js';

/** Builds `dist/` from the TypeScript and the prebuilt modules. It needs Node alone. */
export function buildPackage(): void {
  rmSync(fromRoot('dist'), { recursive: true, force: true });
  mkdirSync(fromRoot('dist/wasm'), { recursive: true });
  copyFileSync(fromRoot('src/runtime/module-source.d.ts'), fromRoot('dist/wasm/source.d.ts'));
  for (const file of modulesIn(fromRoot('wasm/prebuilt'))) wrapModule(basename(file, '.wasm'));
  for (const folder of ['emulator/probe', 'emulator/platforms']) {
    cpSync(fromRoot('src', folder), fromRoot('dist', folder), { recursive: true });
  }
  runNodeTool('typescript/bin/tsc', ['--project', 'src']);
}

/**
 * Every bundler handles base64 in a JavaScript file unconfigured. workerd refuses to compile wasm
 * from bytes, so it imports the binary.
 */
function wrapModule(name: string): void {
  const bytes = readFileSync(fromRoot('wasm/prebuilt', `${name}.wasm`));
  const target = fromRoot('dist/wasm', name);
  writeFileSync(`${target}.wasm`, bytes);
  writeFileSync(`${target}.js`, `export default '${bytes.toString('base64')}';\n`);
  writeFileSync(`${target}.workerd.js`, `export { default } from './${name}.wasm';\n`);
}
