/** How a figure learns that one of its inputs was refused, and tells all that it holds. */
import type { Signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import type { Setting } from '../lib/settings.js';

export interface Entry {
  setting: Setting<unknown>;
  label: string;
  problem?: string;
}

/** The enclosing figure's controls. */
export const Entries = createContext<Signal<Entry[]> | undefined>(undefined);
export const Stale = createContext(false);

/** Counts a control among the inputs of the figure that it stands in. */
export function useEntry({ setting, label, problem }: Entry): void {
  const entries = useContext(Entries);
  useLayoutEffect(() => {
    if (!entries) return undefined;
    const entry = { setting, label, problem };
    entries.value = [...entries.peek(), entry];
    return () => (entries.value = entries.peek().filter((each) => each !== entry));
  }, [setting, label, problem]);
}

/** Whether the enclosing figure has a refused input, and so may give no verdict and take no action. */
export function useStale(): boolean {
  return useContext(Stale);
}
