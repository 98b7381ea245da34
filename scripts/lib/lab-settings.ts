import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { chapters } from '../../web/shell/chapters.js';
import { fromRoot } from './paths.js';

/** The folders of `web/` that hold a page, in the order of the chapters. */
export const labPages = ['home', ...chapters.map(({ id }) => id)];

/** What the tools need of the lab's `Kind`. */
export interface SettingKind {
  initial: unknown;
  format(value: unknown): string;
  labels?: Record<string, string>;
  min?: number;
  max?: number;
}

export interface LabSetting {
  name: string;
  kind: SettingKind;
  /** The comment above its declaration. */
  meaning: string;
}

/** A page's URL parameters, from the page's own declarations. */
export async function readLabSettings(page: string): Promise<LabSetting[]> {
  const path = fromRoot('web', page, 'settings.ts');
  // The module reads the browser's address as it loads.
  Object.assign(globalThis, { location: { hash: '' }, addEventListener: () => undefined });
  const { settings } = (await import(pathToFileURL(path).href)) as {
    settings: Record<string, { kind: SettingKind }>;
  };
  const source = readFileSync(path, 'utf8');
  return Object.entries(settings).map(([name, { kind }]) => {
    const comment = new RegExp(String.raw`/\*\* (.*) \*/\s+${name}:`).exec(source);
    if (!comment) throw new Error(`The setting ${name} in ${path} needs a one-line comment.`);
    return { name, kind, meaning: comment[1] };
  });
}
