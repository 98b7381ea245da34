import type { ComponentType } from 'preact';

// Vite's scan for dependencies fails on a glob in a file with JSX.
const bodies = import.meta.glob<ComponentType>('../*/index.tsx', { import: 'default' });

export function loadBody(id: string): Promise<ComponentType> {
  return bodies[`../${id}/index.tsx`]();
}
