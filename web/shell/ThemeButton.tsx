import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { recall, remember } from '../lib/memory.js';

const chosen = signal(recall('localStorage', 'theme'));
chosen.subscribe((theme) => {
  if (theme) document.documentElement.dataset.theme = theme;
});

/** The lab follows the system's theme; a lecturer at a projector may want the other one. */
export function ThemeButton(): VNode {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const other = (chosen.value ?? system) === 'dark' ? 'light' : 'dark';
  const change = (): void => {
    chosen.value = other;
    remember('localStorage', 'theme', other);
  };
  return (
    <button
      class="theme"
      onClick={change}
      aria-label={`Use the ${other} theme`}
      title={`Use the ${other} theme`}
    >
      <svg viewBox="0 0 20 20" width="18" height="18" aria-hidden="true">
        <circle cx="10" cy="10" r="8" fill="none" stroke="currentColor" stroke-width="2" />
        <path d="M10 2a8 8 0 0 1 0 16z" fill="currentColor" />
      </svg>
    </button>
  );
}
