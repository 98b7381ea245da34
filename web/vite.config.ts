import { defineConfig } from 'vite';
import { scriptPlugin } from './sandbox/script-plugin.js';

export default defineConfig({
  // Relative URLs let the site stand under any path.
  base: './',
  plugins: [scriptPlugin()],
  // Module workers can split their code, so each fetches only the wasm that it uses.
  worker: { format: 'es' },
  build: { outDir: '../site', emptyOutDir: true, assetsInlineLimit: 0 },
  // Vite does not scan workers for dependencies, and reloads the page when it meets one late.
  optimizeDeps: { entries: ['index.html', '**/*worker.ts'] },
});
